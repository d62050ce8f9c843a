package dev.mainspring.engine.profile;

import java.util.Arrays;

/** The last few values of something too costly to measure at every call. */
final class RecentSamples {

    private final long[] values = new long[8];
    private long taken;

    /** The first call also loads and links classes, so the second sample takes its place. */
    void add(long value) {
        values[(int) (Math.max(0, taken - 1) % values.length)] = value;
        taken++;
    }

    long mean() {
        return Arrays.stream(values).sum() / Math.max(1, Math.min(taken - 1, values.length));
    }
}
