package dev.mainspring.engine.profile;

import java.util.List;

/**
 * One tick in detail.
 *
 * @param epochMillis when it ended, by the wall clock
 * @param gcCount how many garbage collections stopped it
 * @param culprit the system that took the most time by itself, or {@link #OUTSIDE_SYSTEMS}
 * @param systems the costliest 100, in the order of their first calls
 */
public record SlowTick(
        long tick,
        long epochMillis,
        long nanos,
        long latenessNanos,
        long gcCount,
        long gcMillis,
        String culprit,
        long culpritNanos,
        List<Part> systems) {

    /** The culprit of a tick whose time went to the work around its systems. */
    public static final String OUTSIDE_SYSTEMS = "(inbox and listeners)";

    /**
     * A system's calls in the tick, taken together.
     *
     * @param depth how many systems were running around the first call
     * @param startNanos from the tick's start to the first call
     */
    public record Part(String name, int depth, long calls, long startNanos, long nanos, long selfNanos) {}
}
