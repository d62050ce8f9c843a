package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.core.CollectionFactory;

/** A list or a set. Either comes back in the order in which it was written. */
record CollectionCodec(Class<?> type, Class<?> elementType, Codec element) implements Codec {
    @Override
    public Object read(Source in) {
        List<@Nullable Object> elements = new ArrayList<>();
        in.elements(() -> elements.add(in.value(element)));
        return collect(elements);
    }

    private Object collect(List<@Nullable Object> elements) {
        if (type == List.class) {
            return Collections.unmodifiableList(elements);
        }
        Collection<@Nullable Object> own = CollectionFactory.createCollection(type, elementType, elements.size());
        own.addAll(elements);
        return type == Set.class ? Collections.unmodifiableSet((Set<@Nullable Object>) own) : own;
    }

    @Override
    public void write(Sink out, Object value) {
        if (value instanceof SortedSet<?> sorted && sorted.comparator() != null && type != Set.class) {
            throw new Sink.Refusal("a set with a Comparator");
        }
        out.generator().writeStartArray();
        ((Collection<?>) value).forEach(each -> out.value(element, each));
        out.generator().writeEndArray();
    }

    @Override
    public Object absent() {
        return collect(new ArrayList<>());
    }

    @Override
    public Object remap(Object value, UnaryOperator<Entity> entities) {
        List<@Nullable Object> elements = new ArrayList<>();
        ((Collection<?>) value).forEach(each -> elements.add(element.remapNullable(each, entities)));
        return collect(elements);
    }
}
