package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.Conversions;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;

/** A class of the user's, as the plain form that its {@code FieldCodec} gives it. */
record ConvertedCodec(Codecs codecs, Conversions.Conversion conversion) implements Codec {

    private Codec plain() {
        return codecs.of(ResolvableType.forType(conversion.plainType()));
    }

    @Override
    public Object read(TokenReader in) {
        return conversion.decode().apply(plain().read(in));
    }

    @Override
    public Object parse(String text) {
        return conversion.decode().apply(plain().parse(text));
    }

    @Override
    public void write(TokenWriter out, Object value) {
        out.value(plain(), conversion.encode().apply(value));
    }

    @Override
    public @Nullable Object absent() {
        return null;
    }

    @Override
    public void requireWritable(Set<Codec> seen) {
        plain().requireWritable(seen);
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        return conversion.decode().apply(plain().remap(conversion.encode().apply(value), entities));
    }
}
