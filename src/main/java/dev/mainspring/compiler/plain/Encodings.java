package dev.mainspring.compiler.plain;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.ColumnSpec;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** Converts between the values of fields and what their columns hold. */
public final class Encodings {
    private Encodings() {}

    /** From the field's value to the column's. */
    static MethodHandle encoder(ColumnSpec column, Class<?> field) {
        MethodHandle encoder = switch (column.encoding()) {
            case ENTITY -> Handles.find(Encodings.class, "encodeEntity");
            case ENUM -> Handles.find(Encodings.class, "encodeEnum");
            case PRIMITIVE, REFERENCE -> MethodHandles.identity(field);
        };
        return encoder.asType(MethodType.methodType(column.columnType(), field));
    }

    /** From the column's value to the field's. */
    static MethodHandle decoder(ColumnSpec column, Class<?> field) {
        MethodHandle decoder = switch (column.encoding()) {
            case ENTITY -> Handles.find(Encodings.class, "decodeEntity");
            case ENUM -> MethodHandles.arrayElementGetter(Object[].class).bindTo(column.constants());
            case PRIMITIVE, REFERENCE -> MethodHandles.identity(field);
        };
        return decoder.asType(MethodType.methodType(field, column.columnType()));
    }

    public static long encodeEntity(@Nullable Entity entity) {
        return entity == null ? ColumnSpec.NO_ENTITY : entity.id();
    }

    static @Nullable Entity decodeEntity(long id) {
        return id == ColumnSpec.NO_ENTITY ? null : new Entity(id);
    }

    @SuppressWarnings("EnumOrdinal") // the code never leaves this process: checksums and files use the name
    public static int encodeEnum(@Nullable Enum<?> constant) {
        return constant == null ? 0 : constant.ordinal() + 1;
    }
}
