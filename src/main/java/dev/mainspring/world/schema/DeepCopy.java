package dev.mainspring.world.schema;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies plain data, so that no later change to the original shows in the copy. Parts that cannot change are shared, and
 * so are transient fields and objects that are not plain data. Where the originals that one instance copies share an
 * array or a collection, the copies share one too.
 */
public final class DeepCopy extends ValueWalk {

    /** An unchanged value with more parts than this is remembered, so that it is looked through only once. */
    private static final int WORTH_REMEMBERING = 32;

    private static final ClassValue<Boolean> IMMUTABLE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return isImmutable(type, new HashSet<>());
        }
    };

    /** A value whose parts are being copied. */
    private static final class Unfinished {
        final List<@Nullable Object> parts = new ArrayList<>();
        final @Nullable EmptyCopy container;
        final long firstStep;
        boolean differs;

        Unfinished(@Nullable EmptyCopy container, long firstStep) {
            this.container = container;
            this.firstStep = firstStep;
        }
    }

    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    private final Deque<Unfinished> unfinished = new ArrayDeque<>();
    private @Nullable Object result;
    private long steps;
    private final Conversions conversions;

    public DeepCopy(Conversions conversions) {
        this.conversions = conversions;
    }

    /** Whether no value of this declared type ever needs a copy. */
    public static boolean isImmutable(Class<?> type) {
        return IMMUTABLE.get(type);
    }

    private static boolean isImmutable(Class<?> type, Set<Class<?>> seen) {
        return !seen.add(type)
                || switch (PlainKind.of(type)) {
                    case BOOLEAN, WHOLE_NUMBER, REAL_NUMBER, TEXT, TEXT_FORM, ENUM, ENTITY -> true;
                    case OPTIONAL, ARRAY, LIST, QUEUE, SET, MAP -> false;
                    case RECORD ->
                        RecordShape.of(type).members().stream()
                                .allMatch(member -> member.isTransient()
                                        || isImmutable(member.field().getType(), seen));
                    case OTHER ->
                        type.isSealed()
                                && Stream.of(type.getPermittedSubclasses()).allMatch(kind -> isImmutable(kind, seen));
                };
    }

    public @Nullable Object of(@Nullable Object value) {
        walk(value);
        return result;
    }

    @Override
    protected void visitNull() {
        finish(null, false);
    }

    @Override
    protected boolean enter(Object value, PlainKind kind) {
        steps++;
        Object known =
                kind == PlainKind.OTHER ? converted(value) : isImmutable(value.getClass()) ? value : copies.get(value);
        if (known == null
                && kind == PlainKind.ARRAY
                && isImmutable(value.getClass().getComponentType())) {
            int length = Array.getLength(value);
            known = Array.newInstance(value.getClass().getComponentType(), length);
            System.arraycopy(value, 0, known, 0, length);
            copies.put(value, known);
        }
        if (known != null) {
            finish(known, known != value);
            return false;
        }
        EmptyCopy container = EmptyCopy.ofMutable(value, kind);
        if (container != null) {
            // Before its parts, which may lead back to it
            copies.put(value, container.value());
        }
        unfinished.push(new Unfinished(container, steps));
        return true;
    }

    /** A copy by way of its plain form, or the value itself if it has none. */
    private Object converted(Object value) {
        Conversions.Conversion conversion = conversions.find(value.getClass());
        return conversion == null
                ? value
                : copies.computeIfAbsent(
                        value,
                        original -> conversion
                                .decode()
                                .apply(Objects.requireNonNull(new DeepCopy(conversions)
                                        .of(conversion.encode().apply(original)))));
    }

    @Override
    protected void leave(Object value, PlainKind kind) {
        Unfinished done = unfinished.pop();
        Object copy;
        if (done.container != null) {
            copy = done.container.fill(done.parts);
        } else {
            copy = done.differs ? rebuild(value, kind, done.parts) : value;
            if (done.differs || steps - done.firstStep > WORTH_REMEMBERING) {
                copy = Objects.requireNonNullElse(copies.putIfAbsent(value, copy), copy);
            }
        }
        finish(copy, copy != value);
    }

    private static Object rebuild(Object value, PlainKind kind, List<@Nullable Object> parts) {
        if (kind == PlainKind.OPTIONAL) {
            return Optional.ofNullable(parts.get(0));
        }
        if (kind != PlainKind.RECORD) {
            return EmptyCopy.ofImmutable(value, parts);
        }
        RecordShape shape = RecordShape.of(value.getClass());
        Iterator<@Nullable Object> stored = parts.iterator();
        @Nullable Object[] fields = new Object[shape.members().size()];
        for (RecordShape.Member member : shape.members()) {
            fields[member.index()] = member.isTransient() ? member.of(value) : stored.next();
        }
        return shape.build(fields);
    }

    private void finish(@Nullable Object copy, boolean differs) {
        Unfinished outer = unfinished.peek();
        if (outer == null) {
            result = copy;
        } else {
            outer.parts.add(copy);
            outer.differs |= differs;
        }
    }
}
