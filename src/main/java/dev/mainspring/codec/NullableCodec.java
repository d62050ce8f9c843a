package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A type that is marked {@code @Nullable}, so that a blank value is null. */
record NullableCodec(Codec inner) implements Codec {
    @Override
    public Object read(TokenReader in) {
        return inner.read(in);
    }

    @Override
    public void write(TokenWriter out, Object value) {
        inner.write(out, value);
    }

    @Override
    public @Nullable Object absent() {
        return null;
    }

    @Override
    public @Nullable Object blank() {
        return null;
    }

    @Override
    public Object parse(String text) {
        return inner.parse(text);
    }

    @Override
    public void requireWritable(Set<Codec> seen) {
        inner.requireWritable(seen);
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        return inner.remap(value, entities);
    }
}
