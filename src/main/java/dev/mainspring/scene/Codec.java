package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes the values of one declared type. A mistake is an {@link IllegalArgumentException}. */
interface Codec {
    /** From the current token, which is not null, to the value's last. */
    Object read(Source in);

    void write(Sink out, Object value);

    /** What a field holds that a file does not mention. */
    @Nullable
    Object absent();

    /** From a key of a mapping, or a saved column whose field now has another type. */
    default Object parse(String text) {
        throw new IllegalArgumentException(Names.quote(text) + " is a single value, which this field cannot hold");
    }

    default boolean mayBeNull() {
        return true;
    }

    /** The value with each entity in it replaced. */
    default Object remap(Object value, UnaryOperator<Entity> entities) {
        return value;
    }

    default @Nullable Object remapNullable(@Nullable Object value, UnaryOperator<Entity> entities) {
        return value == null ? null : remap(value, entities);
    }
}
