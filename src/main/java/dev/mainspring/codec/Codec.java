package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads and writes the values of one declared type. A mistake is an {@link IllegalArgumentException}. */
public interface Codec {
    /** Reads from the current token, which is not null, to the value's last. */
    Object read(TokenReader in);

    void write(TokenWriter out, Object value);

    /** The value of a field that a file does not mention. */
    @Nullable
    Object absent();

    /** The value of a YAML key that has nothing after its colon. */
    default @Nullable Object blank() {
        throw new IllegalArgumentException("it has no value. Give it one, or leave it out");
    }

    /** Reads a mapping's key, or the name of a saved constant. */
    default Object parse(String text) {
        throw new IllegalArgumentException(NameIndex.quote(text) + " is a single value, which this field cannot hold");
    }

    /** Converts a saved primitive, whose field may have had another type. */
    default Object convert(Object saved) {
        return parse(saved.toString());
    }

    default boolean mayBeNull() {
        return true;
    }

    /**
     * Throws a {@link NotPlainDataException} if the declared type shows that its values cannot be written.
     *
     * @param seen the records that have been checked already
     */
    default void requireWritable(Set<Codec> seen) {}

    /** The value with each entity in it replaced. */
    default Object remap(Object value, UnaryOperator<Entity> entities) {
        return value;
    }

    default @Nullable Object remapNullable(@Nullable Object value, UnaryOperator<Entity> entities) {
        return value == null ? null : remap(value, entities);
    }
}
