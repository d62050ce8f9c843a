package dev.mainspring.graphics;

import java.util.Arrays;

/**
 * Puts the entities' quads in order of layer, then entity index, in linear time. Rows move about in their tables as
 * entities come and go; the index does not, so two overlapping sprites never swap.
 */
final class SpriteOrder {

    private static final int DIGIT = 11;

    /** Up to so many stretches of one layer each are drawn where they lie, if their indexes allow it. */
    private static final int MAX_STRETCHES = 32;

    // By quad
    private int[] layers = new int[TransformHistory.BLOCK];
    private int[] indexes = new int[TransformHistory.BLOCK];
    private int count;

    private final int[] stretchStarts = new int[MAX_STRETCHES + 1];
    private final int[] buckets = new int[(1 << DIGIT) + 1];
    private int[] order = new int[0];
    private int[] spare = new int[0];
    private int[] quadOf = new int[0];
    private long[] present = new long[0];

    void addAll(int[] moreLayers, int[] moreIndexes, int more) {
        if (count + more > layers.length) {
            layers = Arrays.copyOf(layers, layers.length * 2);
            indexes = Arrays.copyOf(indexes, layers.length);
        }
        System.arraycopy(moreLayers, 0, layers, count, more);
        System.arraycopy(moreIndexes, 0, indexes, count, more);
        count += more;
    }

    /** Orders the list's last quads, which are those added here since the last call, and gives each layer its run. */
    void finish(FrameBuilder builder, View view, int batchKind) {
        DrawList list = builder.list;
        int first = list.count() - count;
        int stretches = findStretches();
        for (int i = 0; i < stretches; i++) {
            long depth = DrawList.depth(layers[stretchStarts[i]], false);
            list.run(view, depth, batchKind, first + stretchStarts[i], first + stretchStarts[i + 1]);
        }
        if (stretches < 0) {
            sortByIndex();
            sortByLayer();
            builder.permute(first, order);
            for (int start = 0, end; start < count; start = end) {
                end = endOfLayer(start);
                list.run(view, DrawList.depth(layers[order[start]], false), batchKind, first + start, first + end);
            }
        }
        count = 0;
    }

    /** How many stretches there are, or -1 if the quads must be sorted. */
    private int findStretches() {
        int stretches = 0;
        for (int start = 0; start < count; start = stretchStarts[++stretches]) {
            if (stretches == MAX_STRETCHES) {
                return -1;
            }
            for (int earlier = 0; earlier < stretches; earlier++) {
                int last = stretchStarts[earlier + 1] - 1;
                if (layers[last] == layers[start] && indexes[last] > indexes[start]) {
                    return -1;
                }
            }
            int change = Arrays.mismatch(layers, start, count - 1, layers, start + 1, count);
            stretchStarts[stretches + 1] = endOfAscent(indexes, start, change < 0 ? count : start + change + 1);
        }
        return stretches;
    }

    private static int endOfAscent(int[] values, int start, int end) {
        for (int i = start + 1; i < end; i++) {
            if (values[i] < values[i - 1]) {
                return i;
            }
        }
        return end;
    }

    private int endOfLayer(int start) {
        int low = start + 1;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (layers[order[middle]] == layers[order[start]]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Indexes are unique, so walking a bit set of them sorts them. */
    private void sortByIndex() {
        if (order.length < count) {
            order = new int[layers.length];
            spare = new int[layers.length];
        }
        for (int quad = 0; quad < count; quad++) {
            int index = indexes[quad];
            if (index >= quadOf.length) {
                quadOf = Arrays.copyOf(quadOf, Integer.highestOneBit(index | 32) * 2);
                present = Arrays.copyOf(present, quadOf.length / 64);
            }
            quadOf[index] = quad;
            present[index >> 6] |= 1L << index;
        }
        int place = 0;
        for (int word = 0; place < count; word++) {
            for (long bits = present[word]; bits != 0; bits &= bits - 1) {
                order[place++] = quadOf[word << 6 | Long.numberOfTrailingZeros(bits)];
            }
            present[word] = 0;
        }
    }

    /** A stable radix sort, with no more passes than the layers' range needs: mostly one, or none. */
    private void sortByLayer() {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int quad = 0; quad < count; quad++) {
            lowest = Math.min(lowest, layers[quad]);
            highest = Math.max(highest, layers[quad]);
        }
        for (int shift = 0; ((long) highest - lowest) >> shift != 0; shift += DIGIT) {
            Arrays.fill(buckets, 0);
            for (int quad = 0; quad < count; quad++) {
                buckets[digit(quad, lowest, shift) + 1]++;
            }
            for (int i = 1; i < buckets.length; i++) {
                buckets[i] += buckets[i - 1];
            }
            int[] from = order;
            for (int place = 0; place < count; place++) {
                spare[buckets[digit(from[place], lowest, shift)]++] = from[place];
            }
            order = spare;
            spare = from;
        }
    }

    private int digit(int quad, int lowest, int shift) {
        return (layers[quad] - lowest) >>> shift & ((1 << DIGIT) - 1);
    }
}
