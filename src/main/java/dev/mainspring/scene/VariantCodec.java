package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** A value whose declared type does not say what it is, such as an interface: a mapping from its type's name to it. */
record VariantCodec(Serialiser serialiser, Class<?> base) implements Codec {
    @Override
    public Object read(Source in) {
        String wanted = "a mapping from one type's name to its value";
        in.expect(in.at(JsonToken.START_OBJECT), wanted);
        String name = in.parser().nextName();
        in.expect(name != null, wanted);
        Codec codec = serialiser.codec(serialiser.catalog.type(Objects.requireNonNull(name), base));
        in.parser().nextToken();
        Object value = codec.read(in);
        in.expect(in.parser().nextToken() == JsonToken.END_OBJECT, "only one type's name");
        return value;
    }

    @Override
    public void write(Sink out, Object value) {
        Class<?> type = kind(value);
        if (!base.isAssignableFrom(type) || serialiser.codec(type) instanceof VariantCodec) {
            throw new Sink.Refusal("a " + value.getClass().getTypeName());
        }
        out.generator().writeStartObject();
        out.generator().writeName(serialiser.catalog.name(type, base));
        out.value(type.getSimpleName(), serialiser.codec(type), value);
        out.generator().writeEndObject();
    }

    private static Class<?> kind(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        }
        return value instanceof List
                ? List.class
                : value instanceof Set ? Set.class : value instanceof Map ? Map.class : value.getClass();
    }

    @Override
    public @Nullable Object absent() {
        return null;
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        Codec codec = serialiser.codec(kind(value));
        return codec instanceof VariantCodec ? value : codec.remap(value, entities);
    }
}
