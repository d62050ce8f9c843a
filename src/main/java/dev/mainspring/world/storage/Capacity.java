package dev.mainspring.world.storage;

/** How long a world's arrays are: how they grow, and when they give memory back. */
public final class Capacity {
    private static final int SHORT_BY = 20;

    /** An array of up to this length is not worth shrinking. */
    private static final int SMALL = 64;

    /** So many rows may lie spare in any world, however few entities it has. */
    private static final int ALWAYS_SPARE = 1 << 17;

    /** How many rows all tables have room for. */
    long rows;

    /** The most entities that have been alive at once since the last trim. */
    int peak;

    /**
     * Small columns double. With its header, an {@code int[]} of their length fills an odd number of cache lines, so that
     * neighbours share their alignment but not their cache sets. Large ones grow by a quarter of a power of two, and stop
     * just short of it, since G1 gives a large array whole regions.
     */
    public static int grown(int capacity) {
        if (capacity < 1 << 16) {
            return (capacity * 2 + 19) / 32 * 32 + 12;
        }
        int step = Integer.highestOneBit(capacity + SHORT_BY) / 4;
        return (capacity + SHORT_BY) / step * step + step - SHORT_BY;
    }

    /** The length to which an array shrinks if it has needed only so much: its own, unless over a third is unused. */
    public static int shrunk(int capacity, int needed) {
        return capacity <= needed + needed / 2 + SMALL ? capacity : needed + needed / 8;
    }

    /** Whether entities have passed through so many tables that the room which they left cannot wait for a trim. */
    boolean isWasteful(int alive, int tables) {
        return rows > 3L * Math.max(peak, alive) + ALWAYS_SPARE + (long) tables * SMALL;
    }
}
