package dev.mainspring.world.schema;

import dev.mainspring.world.Entity;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The definition of plain data: the kinds of value that snapshots copy, checksums cover, files hold and the inspector
 * shows. A value is plain data if neither it nor any of its {@link #parts} is {@link #OTHER}.
 */
public enum PlainKind {
    BOOLEAN,
    /** A byte, short, int or long. */
    WHOLE_NUMBER,
    /** A float or double. */
    REAL_NUMBER,
    /** A string or char. */
    TEXT,
    /** One of the JDK's values that {@link TextForm} lists. */
    TEXT_FORM,
    ENUM,
    ENTITY,
    RECORD,
    OPTIONAL,
    ARRAY,
    LIST,
    /** An {@link ArrayDeque}, or a field that is declared as a {@link Queue} or {@link Deque}. */
    QUEUE,
    SET,
    MAP,
    /** Not plain data. As a field's declared type, such as an interface, it leaves the question to each value. */
    OTHER;

    private static final Map<Class<?>, PlainKind> FIXED = Map.ofEntries(
            Map.entry(Boolean.class, BOOLEAN),
            Map.entry(Byte.class, WHOLE_NUMBER),
            Map.entry(Short.class, WHOLE_NUMBER),
            Map.entry(Integer.class, WHOLE_NUMBER),
            Map.entry(Long.class, WHOLE_NUMBER),
            Map.entry(Float.class, REAL_NUMBER),
            Map.entry(Double.class, REAL_NUMBER),
            Map.entry(Character.class, TEXT),
            Map.entry(String.class, TEXT),
            Map.entry(Entity.class, ENTITY),
            Map.entry(Optional.class, OPTIONAL),
            Map.entry(Queue.class, QUEUE),
            Map.entry(Deque.class, QUEUE),
            Map.entry(ArrayDeque.class, QUEUE));

    private static final ClassValue<PlainKind> KINDS = new ClassValue<>() {
        @Override
        protected PlainKind computeValue(Class<?> type) {
            return classify(MethodType.methodType(type).wrap().returnType());
        }
    };

    /** The kind of a value's class, or of a field's declared type. */
    public static PlainKind of(Class<?> type) {
        return KINDS.get(type);
    }

    private static PlainKind classify(Class<?> type) {
        PlainKind fixed = FIXED.get(type);
        if (fixed != null) {
            return fixed;
        }
        if (TextForm.of(type).isPresent()) {
            return TEXT_FORM;
        }
        if (type != Enum.class && Enum.class.isAssignableFrom(type)) {
            return ENUM;
        }
        if (type.isRecord()) {
            return RecordShape.isAccessible(type) ? RECORD : OTHER;
        }
        if (type.isArray()) {
            return ARRAY;
        }
        if (List.class.isAssignableFrom(type)) {
            return LIST;
        }
        return Set.class.isAssignableFrom(type) ? SET : Map.class.isAssignableFrom(type) ? MAP : OTHER;
    }

    /**
     * The values directly inside a value of this kind: a record's fields that are not transient, a map's keys and values
     * in turn, or the elements.
     */
    public Iterator<?> parts(Object value) {
        return switch (this) {
            case RECORD, ENTITY ->
                RecordShape.of(value.getClass()).storedValues(value).iterator();
            case OPTIONAL -> ((Optional<?>) value).stream().iterator();
            case ARRAY ->
                IntStream.range(0, Array.getLength(value))
                        .mapToObj(i -> Array.get(value, i))
                        .iterator();
            case LIST, QUEUE, SET -> ((Collection<?>) value).iterator();
            case MAP ->
                ((Map<?, ?>) value)
                        .entrySet().stream()
                                .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()))
                                .iterator();
            default -> Collections.emptyIterator();
        };
    }
}
