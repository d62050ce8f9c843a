package dev.mainspring.physics.geometry;

import static dev.mainspring.physics.geometry.Ruler.firstAtLeast;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Finds the points near a place. It cuts the plane into horizontal strips that hold equally many points, and sorts each
 * strip by x. So it needs no cell size, and a crowd or a stray far away does not slow it. A search reads one run of
 * neighbouring slots in each strip that it crosses. Many threads may search it while none builds it.
 */
public final class PointIndex {

    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private int count;
    private int stripSize = 1;
    private int strips;

    /** In the order in which the points were added. */
    private float[] addedX = new float[0], addedY = new float[0];

    /** By slot. */
    private float[] xs = new float[0], ys = new float[0];

    private int[] points = new int[0];

    /** The least and the most y in each strip. */
    private float[] bottoms = new float[0], tops = new float[0];

    private Ruler[] rulers = new Ruler[0];

    private long[] sorted = new long[0], spare = new long[0];
    private int[] stripOf = new int[0];
    private int[] starts = new int[DIGITS + 1];

    public void clear() {
        count = 0;
    }

    /** Points are numbered from 0 in the order of these calls. The coordinates must be finite. */
    public void add(float x, float y) {
        if (count == addedX.length) {
            addedX = Arrays.copyOf(addedX, Math.max(16, 2 * count));
            addedY = Arrays.copyOf(addedY, addedX.length);
        }
        addedX[count] = x;
        addedY[count++] = y;
    }

    public void build() {
        stripSize = Math.max(16, 3 * (int) Math.sqrt(count));
        strips = (count + stripSize - 1) / stripSize;
        reserve();
        sortBy(addedY);
        for (int strip = 0; strip < strips; strip++) {
            for (int rank = strip * stripSize; rank < end(strip); rank++) {
                stripOf[(int) sorted[rank]] = strip;
            }
            bottoms[strip] = addedY[(int) sorted[strip * stripSize]];
            tops[strip] = addedY[(int) sorted[end(strip) - 1]];
        }
        sortBy(addedX);
        for (int strip = 0; strip < strips; strip++) {
            starts[strip] = strip * stripSize;
        }
        for (int rank = 0; rank < count; rank++) {
            int point = (int) sorted[rank];
            int slot = starts[stripOf[point]]++;
            points[slot] = point;
            xs[slot] = addedX[point];
            ys[slot] = addedY[point];
        }
        for (int strip = 0; strip < strips; strip++) {
            rulers[strip].lay(xs, strip * stripSize, end(strip));
        }
    }

    private void reserve() {
        int capacity = addedX.length;
        if (xs.length < capacity) {
            xs = new float[capacity];
            ys = new float[capacity];
            points = new int[capacity];
            stripOf = new int[capacity];
            sorted = new long[capacity];
            spare = new long[capacity];
        }
        if (tops.length < strips) {
            bottoms = new float[2 * strips];
            tops = new float[2 * strips];
            rulers = new Ruler[2 * strips];
            Arrays.setAll(rulers, strip -> new Ruler());
            starts = new int[Math.max(DIGITS + 1, 2 * strips)];
        }
    }

    /** Leaves the points' numbers in the low halves of {@link #sorted}. It is a radix sort on the high halves. */
    private void sortBy(float[] values) {
        for (int point = 0; point < count; point++) {
            int bits = Float.floatToRawIntBits(values[point]);
            sorted[point] = (long) (bits ^ ((bits >> 31) | Integer.MIN_VALUE)) << 32 | point;
        }
        for (int shift = 32; shift < 64; shift += DIGIT_BITS) {
            long[] from = sorted, to = spare;
            Arrays.fill(starts, 0);
            for (int i = 0; i < count; i++) {
                starts[((int) (from[i] >>> shift) & (DIGITS - 1)) + 1]++;
            }
            for (int digit = 1; digit < DIGITS; digit++) {
                starts[digit] += starts[digit - 1];
            }
            for (int i = 0; i < count; i++) {
                to[starts[(int) (from[i] >>> shift) & (DIGITS - 1)]++] = from[i];
            }
            sorted = to;
            spare = from;
        }
    }

    public int count() {
        return count;
    }

    /** The number of the point in a slot. */
    public int point(int slot) {
        return points[slot];
    }

    /** The first strip that may hold a point within the radius of this y. */
    public int firstStrip(float y, float radius) {
        return firstAtLeast(tops, 0, strips, y - padded(radius, y));
    }

    /** Whether there is such a strip, and it does not lie wholly above the radius of this y. */
    public boolean reaches(int strip, float y, float radius) {
        return strip < strips && bottoms[strip] <= y + padded(radius, y);
    }

    /** The strip's first slot that may be within the radius of this x. */
    public int firstSlot(int strip, float x, float radius) {
        return rulers[strip].before(x - padded(radius, x));
    }

    /** The slot after the strip's last that may be within the radius of this x. */
    public int endSlot(int strip, float x, float radius) {
        return rulers[strip].after(x + padded(radius, x));
    }

    /** A bit for each slot from the first up to the end, or for the first 64, which is set if its point is in the circle. */
    public long within(int first, int end, float x, float y, float radius) {
        float radiusSquared = radius * radius;
        long outside = -1;
        for (int slot = Math.min(end, first + Long.SIZE) - 1; slot >= first; slot--) {
            outside = outside << 1 | Float.floatToRawIntBits(radiusSquared - distanceSquared(slot, x, y)) >>> 31;
        }
        return ~outside;
    }

    /** The slot of the nearest point within the radius that passes the test, or -1. Of equally near ones, the first. */
    public int nearest(float x, float y, float radius, IntPredicate test) {
        int best = -1;
        float least = radius * radius;
        int up = firstAtLeast(tops, 0, strips, y), down = up - 1;
        while (up < strips || down >= 0) {
            float toUp = up < strips ? Math.max(0, bottoms[up] - y) : Float.POSITIVE_INFINITY;
            float toDown = down >= 0 ? y - tops[down] : Float.POSITIVE_INFINITY;
            float height = Math.min(toUp, toDown);
            if (height * height > least) {
                break;
            }
            int strip = up < strips && toUp <= toDown ? up++ : down--;
            int middle = firstAtLeast(xs, strip * stripSize, end(strip), x);
            for (int way = 1; way >= -1; way -= 2) {
                for (int slot = way > 0 ? middle : middle - 1;
                        slot >= strip * stripSize && slot < end(strip);
                        slot += way) {
                    if ((xs[slot] - x) * (xs[slot] - x) + height * height > least) {
                        break;
                    }
                    float squared = distanceSquared(slot, x, y);
                    if ((squared < least || (squared == least && (best < 0 || slot < best))) && test.test(slot)) {
                        least = squared;
                        best = slot;
                    }
                }
            }
        }
        return best;
    }

    /** A little more than the radius, so that rounding never hides a point that is just on the circle. */
    private static float padded(float radius, float around) {
        return radius + (radius + Math.abs(around)) * 1e-6f;
    }

    /** The slot after the strip's last. */
    private int end(int strip) {
        return Math.min(count, (strip + 1) * stripSize);
    }

    private float distanceSquared(int slot, float x, float y) {
        float dx = xs[slot] - x, dy = ys[slot] - y;
        return dx * dx + dy * dy;
    }
}
