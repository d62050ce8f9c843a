package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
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
@Internal
public record Leaf(String path, Type type, Encoding encoding, Class<?> columnType, boolean isTransient) {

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

    static Leaf of(String path, RecordComponent field) {
        Class<?> type = field.getType();
        boolean isTransient = field.isAnnotationPresent(Transient.class);
        if (type.isPrimitive()) {
            return new Leaf(path, type, Encoding.PRIMITIVE, type, isTransient);
        }
        if (type == Entity.class) {
            return new Leaf(path, type, Encoding.ENTITY, long.class, isTransient);
        }
        if (type.isEnum()) {
            return new Leaf(path, type, Encoding.ENUM, int.class, isTransient);
        }
        return new Leaf(path, field.getGenericType(), Encoding.REFERENCE, Object.class, isTransient);
    }

    /** From the field's value to the column's. */
    MethodHandle encoder(Class<?> field) {
        MethodHandle encoder = switch (encoding) {
            case ENTITY -> Handles.find(Leaf.class, "encodeEntity");
            case ENUM -> Handles.find(Leaf.class, "encodeEnum");
            case PRIMITIVE, REFERENCE -> MethodHandles.identity(field);
        };
        return encoder.asType(MethodType.methodType(columnType, field));
    }

    /** From the column's value to the field's. */
    MethodHandle decoder(Class<?> field) {
        MethodHandle decoder = switch (encoding) {
            case ENTITY -> Handles.find(Leaf.class, "decodeEntity");
            case ENUM -> MethodHandles.arrayElementGetter(Object[].class).bindTo(constants());
            case PRIMITIVE, REFERENCE -> MethodHandles.identity(field);
        };
        return decoder.asType(MethodType.methodType(field, columnType));
    }

    /** What each code in an {@link Encoding#ENUM} column stands for. */
    public @Nullable Object[] constants() {
        return Stream.concat(Stream.of((Object) null), Arrays.stream(((Class<?>) type).getEnumConstants()))
                .toArray();
    }

    static long encodeEntity(@Nullable Entity entity) {
        return entity == null ? NO_ENTITY : entity.id();
    }

    static @Nullable Entity decodeEntity(long id) {
        return id == NO_ENTITY ? null : new Entity(id);
    }

    @SuppressWarnings("EnumOrdinal") // the code never leaves this process: checksums and files use the name
    static int encodeEnum(@Nullable Enum<?> constant) {
        return constant == null ? 0 : constant.ordinal() + 1;
    }
}
