package dev.mainspring.clock;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * When ticks are due. Deadlines are counted from one origin, so rounding never adds up. Time is an input, in the
 * nanoseconds of any monotonic source.
 */
final class Pacer {

    private final long maxCatchUpNanos;
    private double periodNanos;
    private long origin;
    private long next;
    private long lateness;
    private final AtomicLong dropped = new AtomicLong();

    Pacer(Duration maxCatchUp) {
        maxCatchUpNanos = TimeUnit.NANOSECONDS.convert(maxCatchUp);
    }

    /** Makes the next tick due one period from now, whatever was due before. */
    void restart(long now, double frequency) {
        periodNanos = 1e9 / frequency;
        origin = now;
        next = 1;
    }

    long deadline() {
        return origin + (long) (next * periodNanos);
    }

    long periodNanos() {
        return (long) periodNanos;
    }

    /** Whether a tick is due, which is then taken. Those due beyond the cap on catching up are dropped first. */
    boolean take(long now) {
        if (now - deadline() < 0) {
            return false;
        }
        lateness = now - deadline();
        long due = (long) (lateness / periodNanos) + 1;
        long excess = due - Math.max(1, (long) (maxCatchUpNanos / periodNanos));
        if (excess > 0) {
            dropped.addAndGet(excess);
            next += excess;
        }
        next++;
        return true;
    }

    long latenessNanos() {
        return lateness;
    }

    long dropped() {
        return dropped.get();
    }
}
