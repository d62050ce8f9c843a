package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.NotPlainDataException;
import dev.mainspring.world.schema.PlainKind;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.CollectionFactory;
import tools.jackson.core.JsonToken;

/** An array, a list, a queue, a set or an Optional, as a list. It comes back in the order in which it was written. */
record SequenceCodec(Class<?> type, Class<?> elementType, Codec element) implements Codec {
    @Override
    public Object read(TokenReader in) {
        if (type == byte[].class && in.at(JsonToken.VALUE_EMBEDDED_OBJECT)) {
            return in.parser().getBinaryValue();
        }
        List<@Nullable Object> elements = new ArrayList<>();
        in.elements(() -> elements.add(in.value(element)));
        return collect(elements);
    }

    private Object collect(List<@Nullable Object> elements) {
        PlainKind kind = PlainKind.of(type);
        if (kind == PlainKind.ARRAY) {
            Object array = Array.newInstance(elementType, elements.size());
            for (int i = 0; i < elements.size(); i++) {
                Array.set(array, i, elements.get(i));
            }
            return array;
        }
        if (kind == PlainKind.OPTIONAL) {
            if (elements.size() > 1) {
                throw new IllegalArgumentException("an Optional is a list of one value or none");
            }
            return Optional.ofNullable(elements.isEmpty() ? null : elements.get(0));
        }
        if (type == List.class) {
            return elements;
        }
        Collection<@Nullable Object> own = kind == PlainKind.QUEUE
                ? new ArrayDeque<>()
                : CollectionFactory.createCollection(type, elementType, elements.size());
        if ((kind == PlainKind.QUEUE || own instanceof SortedSet || own instanceof EnumSet)
                && elements.contains(null)) {
            throw new IllegalArgumentException("a " + type.getSimpleName() + " cannot hold null");
        }
        own.addAll(elements);
        return own;
    }

    @Override
    public void write(TokenWriter out, Object value) {
        if (value instanceof SortedSet<?> sorted && sorted.comparator() != null && type != Set.class) {
            throw new NotPlainDataException("a set with a Comparator");
        }
        if (PlainKind.of(value.getClass()) == PlainKind.OTHER) {
            throw NotPlainDataException.of(value.getClass());
        }
        if (value instanceof byte[] bytes && !out.isScene()) {
            out.generator().writeBinary(bytes);
            return;
        }
        out.generator().writeStartArray();
        parts(value).forEachRemaining(each -> out.value(element, each));
        out.generator().writeEndArray();
    }

    private Iterator<?> parts(Object value) {
        return PlainKind.of(type).parts(value);
    }

    @Override
    public Object absent() {
        return collect(new ArrayList<>());
    }

    @Override
    public Object blank() {
        return absent();
    }

    @Override
    public void requireWritable(Set<Codec> seen) {
        element.requireWritable(seen);
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        if (elementType.isPrimitive()) {
            return value;
        }
        List<@Nullable Object> elements = new ArrayList<>();
        parts(value).forEachRemaining(each -> elements.add(element.remapNullable(each, entities)));
        return collect(elements);
    }
}
