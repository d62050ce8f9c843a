package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.NotPlainDataException;
import dev.mainspring.world.schema.PlainKind;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JsonToken;

/** A value whose declared type does not say what it is, such as an interface: a mapping from its type's name to it. */
record VariantCodec(Codecs codecs, Class<?> base) implements Codec {
    @Override
    public Object read(TokenReader in) {
        String wanted = "a mapping from one type's name to its value";
        in.expect(in.at(JsonToken.START_OBJECT), wanted);
        String name = in.parser().nextName();
        in.expect(name != null, wanted);
        Codec codec = codecs.of(type(Objects.requireNonNull(name)));
        in.expect(!(codec instanceof VariantCodec), "the name of a definite type");
        in.parser().nextToken();
        Object value = codec.read(in);
        in.expect(in.parser().nextToken() == JsonToken.END_OBJECT, "only one type's name");
        return value;
    }

    private Class<?> type(String name) {
        int end = name.length();
        while (name.startsWith("[]", end - 2) && name.length() - end < 2 * Codecs.MAX_DEPTH) {
            end -= 2;
        }
        if (end == name.length()) {
            return codecs.catalog().type(name, base);
        }
        String elementName = name.substring(0, end);
        Class<?> type = elementName.equals("Object") ? Object.class : ClassUtils.resolvePrimitiveClassName(elementName);
        if (type == null || type == void.class) {
            type = codecs.catalog().type(elementName, Object.class);
        }
        for (; end < name.length(); end += 2) {
            type = type.arrayType();
        }
        if (!base.isAssignableFrom(type)) {
            throw new IllegalArgumentException("an array is not a " + base.getSimpleName());
        }
        return type;
    }

    @Override
    public void write(TokenWriter out, Object value) {
        Class<?> type = kind(value);
        if (!base.isAssignableFrom(type) || codecs.of(type) instanceof VariantCodec) {
            throw NotPlainDataException.of(value.getClass());
        }
        out.generator().writeStartObject();
        out.generator().writeName(name(type, base, out.isScene()));
        out.value(type.getSimpleName(), codecs.of(type), value);
        out.generator().writeEndObject();
    }

    private String name(Class<?> type, Class<?> within, boolean isScene) {
        if (type.isArray()) {
            return name(type.getComponentType(), Object.class, isScene) + "[]";
        }
        if (type.isPrimitive() || type == Object.class) {
            return type.getSimpleName();
        }
        if (PlainKind.of(type) == PlainKind.OTHER && codecs.conversions().find(type) == null) {
            throw new NotPlainDataException("an array of " + type.getTypeName() + " in a field of another type");
        }
        return isScene
                ? codecs.catalog().shortName(type, within)
                : codecs.catalog().storedName(type, within);
    }

    private Class<?> kind(Object value) {
        return switch (PlainKind.of(value.getClass())) {
            case ENUM -> ((Enum<?>) value).getDeclaringClass();
            case LIST -> List.class;
            case QUEUE -> Deque.class;
            case SET -> Set.class;
            case MAP -> Map.class;
            case OTHER -> {
                Conversions.Conversion conversion = codecs.conversions().find(value.getClass());
                yield conversion == null ? value.getClass() : conversion.type();
            }
            default -> value.getClass();
        };
    }

    @Override
    public @Nullable Object absent() {
        return null;
    }

    /** A record may implement any interface, and some of the JDK's plain values extend Number. */
    @Override
    public void requireWritable(Set<Codec> seen) {
        if (base.isSealed() && base.isInterface()) {
            Stream.of(base.getPermittedSubclasses())
                    .forEach(kind -> codecs.of(kind).requireWritable(seen));
        } else if (!base.isInterface()
                && !Set.of(Object.class, Number.class, Record.class, Enum.class).contains(base)) {
            throw NotPlainDataException.of(base);
        }
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        Codec codec = codecs.of(kind(value));
        return codec instanceof VariantCodec ? value : codec.remap(value, entities);
    }
}
