package dev.mainspring.physics.geometry;

import java.util.Arrays;

/** Finds places in a run of sorted values: through a table of evenly spaced marks, and by a search where values crowd. */
final class Ruler {

    /** This many values between two marks are cheaper to read than to search. */
    private static final int FEW = 6;

    private float[] values = new float[0];

    /** For each mark, the index of the first value at or beyond it. */
    private int[] firsts = new int[0];

    private int marks;
    private float least, marksPerUnit;

    void lay(float[] sorted, int from, int to) {
        values = sorted;
        marks = to - from;
        firsts = firsts.length > marks ? firsts : new int[2 * marks + 1];
        least = sorted[from];
        marksPerUnit = sorted[to - 1] > least ? Math.min(marks / (sorted[to - 1] - least), Float.MAX_VALUE) : 0;
        Arrays.fill(firsts, 0, marks + 1, 0);
        firsts[0] = from;
        for (int i = from; i < to; i++) {
            firsts[markOf(sorted[i]) + 1]++;
        }
        for (int mark = 0; mark < marks; mark++) {
            firsts[mark + 1] += firsts[mark];
        }
    }

    private int markOf(float value) {
        return Math.max(0, Math.min((int) ((value - least) * marksPerUnit), marks - 1));
    }

    /** An index before which all values are less than this one. A few from there on may be too. */
    int before(float value) {
        int mark = markOf(value), from = firsts[mark], to = firsts[mark + 1];
        return to - from <= FEW ? from : firstAtLeast(values, from, to, value);
    }

    /** An index from which on all values are more than this one. A few before it may be too. */
    int after(float value) {
        int mark = markOf(value), from = firsts[mark], to = firsts[mark + 1];
        return to - from <= FEW ? to : firstAtLeast(values, from, to, Math.nextUp(value));
    }

    /** A binary search that takes the sign of a difference as a mask, since a branch here is never predictable. */
    static int firstAtLeast(float[] values, int from, int to, float wanted) {
        int first = from;
        for (int left = to - from; left > 0; left >>= 1) {
            int below = Float.floatToRawIntBits(values[first + (left >> 1)] - wanted + 0f) >> 31;
            first += below & (left - (left >> 1));
        }
        return first;
    }
}
