package dev.mainspring.world.schema;

import dev.mainspring.world.Entity;
import dev.mainspring.world.Transient;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One column of a component: a field, or a field of a nested record.
 *
 * @param path the field names from the component down, joined by dots
 */
public record ColumnSpec(String path, Type type, Encoding encoding, Class<?> columnType, boolean isTransient) {

    /** What an {@link Encoding#ENTITY} column holds for null. */
    public static final long NO_ENTITY = 0x8000_0000_DEAD_0001L;

    /** How a column holds its field. */
    public enum Encoding {
        /** As itself, in an array of that primitive. */
        PRIMITIVE,
        /** As its id, in a {@code long[]}. */
        ENTITY,
        /** As its ordinal plus one, or 0 for null, in an {@code int[]}. */
        ENUM,
        /** As a reference, in an {@code Object[]}. */
        REFERENCE
    }

    static ColumnSpec of(String path, RecordComponent field) {
        Class<?> type = field.getType();
        boolean isTransient = field.isAnnotationPresent(Transient.class);
        if (type.isPrimitive()) {
            return new ColumnSpec(path, type, Encoding.PRIMITIVE, type, isTransient);
        }
        if (type == Entity.class) {
            return new ColumnSpec(path, type, Encoding.ENTITY, long.class, isTransient);
        }
        if (type.isEnum()) {
            return new ColumnSpec(path, type, Encoding.ENUM, int.class, isTransient);
        }
        return new ColumnSpec(path, field.getGenericType(), Encoding.REFERENCE, Object.class, isTransient);
    }

    /** What each code in an {@link Encoding#ENUM} column stands for. */
    public @Nullable Object[] constants() {
        return Stream.concat(Stream.of((Object) null), Arrays.stream(((Class<?>) type).getEnumConstants()))
                .toArray();
    }
}
