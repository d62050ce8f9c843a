package dev.mainspring.world.snapshot;

import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.NotPlainDataException;
import dev.mainspring.world.schema.PlainKind;
import dev.mainspring.world.schema.ValueWalk;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hashes plain data, with the same result on every JDK. Recordings hold these hashes, so they must never change. */
final class ValueHash extends ValueWalk {

    /** Only values this deep are checked for containing themselves, which spares all ordinary ones the cost. */
    private static final int SUSPICIOUS_DEPTH = 64;

    /** A value whose parts are being hashed. */
    private static final class Unfinished {
        final PlainKind kind;
        long hash;
        long key;
        boolean hasKey;

        Unfinished(PlainKind kind, long hash) {
            this.kind = kind;
            this.hash = hash;
        }

        /** The parts of a set or a map are summed, so that their order does not matter. */
        void add(long part) {
            if (kind == PlainKind.SET) {
                hash += Checksum.mix(4, part);
            } else if (kind != PlainKind.MAP) {
                hash = Checksum.mix(hash, part);
            } else {
                hash += hasKey ? Checksum.mix(Checksum.mix(5, key), part) : 0;
                key = part;
                hasKey = !hasKey;
            }
        }
    }

    private final Deque<Unfinished> unfinished = new ArrayDeque<>();
    private final Set<Object> deepAncestors = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Conversions conversions;
    private long result;

    ValueHash(Conversions conversions) {
        this.conversions = conversions;
    }

    /** Throws a {@link NotPlainDataException}, after which this instance is of no further use. */
    long of(@Nullable Object value) {
        if (value instanceof String text) {
            return Checksum.text(text);
        }
        walk(value);
        return result;
    }

    @Override
    protected void visitNull() {
        finish(0);
    }

    @Override
    protected boolean enter(Object value, PlainKind kind) {
        switch (kind) {
            case BOOLEAN, TEXT -> finish(Checksum.text(value.toString()));
            case ENUM -> finish(Checksum.text(((Enum<?>) value).name()));
            case REAL_NUMBER -> finish(Checksum.mix(1, Double.doubleToLongBits(((Number) value).doubleValue())));
            case WHOLE_NUMBER -> finish(Checksum.mix(2, ((Number) value).longValue()));
            case TEXT_FORM -> finish(Checksum.mix(7, Checksum.text(value.toString())));
            case OTHER -> finish(converted(value));
            case RECORD, ENTITY -> {
                return open(value, kind, Checksum.text(value.getClass().getName()));
            }
            case LIST, QUEUE, SET, MAP -> {
                return open(value, kind, 3);
            }
            case OPTIONAL, ARRAY -> {
                if (kind == PlainKind.OPTIONAL || value instanceof Object[]) {
                    return open(value, kind, 8);
                }
                finish(primitives(value));
            }
        }
        return false;
    }

    private long converted(Object value) {
        Conversions.Conversion conversion = conversions.find(value.getClass());
        if (conversion == null) {
            throw NotPlainDataException.of(value.getClass());
        }
        return new ValueHash(conversions).of(conversion.encode().apply(value));
    }

    private static long primitives(Object array) {
        long hash = 8;
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            hash = Checksum.mix(hash, Checksum.bits(array, i));
        }
        return hash;
    }

    private boolean open(Object value, PlainKind kind, long seed) {
        if (unfinished.size() >= SUSPICIOUS_DEPTH && !deepAncestors.add(value)) {
            throw new NotPlainDataException("a value that contains itself");
        }
        unfinished.push(new Unfinished(kind, seed));
        return true;
    }

    @Override
    protected void leave(Object value, PlainKind kind) {
        long hash = unfinished.pop().hash;
        if (unfinished.size() >= SUSPICIOUS_DEPTH) {
            deepAncestors.remove(value);
        }
        finish(hash);
    }

    private void finish(long hash) {
        Unfinished outer = unfinished.peek();
        if (outer == null) {
            result = hash;
        } else {
            outer.add(hash);
        }
    }
}
