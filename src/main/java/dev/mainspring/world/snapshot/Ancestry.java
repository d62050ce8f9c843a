package dev.mainspring.world.snapshot;

/** Checks parents that come from a file, before any of them is linked. */
public final class Ancestry {
    private Ancestry() {}

    /**
     * An index that is its own ancestor, or -1. It takes linear time.
     *
     * @param parents the index of each one's parent, or -1
     */
    public static int firstInLoop(int[] parents) {
        int[] walks = new int[parents.length];
        for (int start = 0; start < parents.length; start++) {
            int at = start;
            for (; at >= 0 && walks[at] == 0; at = parents[at]) {
                walks[at] = start + 1;
            }
            if (at >= 0 && walks[at] == start + 1) {
                return at;
            }
        }
        return -1;
    }
}
