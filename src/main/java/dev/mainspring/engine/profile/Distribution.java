package dev.mainspring.engine.profile;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Durations of the current epoch and the one before, with totals of all. One thread writes. Others read without a lock,
 * and may miss the measurement that is being written.
 *
 * <p>Each power of two has 16 buckets, so the middle of one is within 3.2% of any value in it. A process may hold
 * 20,000 of these, which is why it is not an HdrHistogram: counts of 16 bits, with carries kept apart, take 2.4 kB.
 */
final class Distribution {

    private static final int SUB_BITS = 4;

    /** About 18 minutes. A longer time shows in the mean and the maximum, and counts as this in percentiles. */
    private static final long LONGEST = (1L << 40) - 1;

    private static final int BUCKETS = bucket(LONGEST) + 1;

    private static final class Epoch {
        final char[] counts = new char[BUCKETS];
        int @Nullable [] carries;
        long count;
        long nanos;
        long selfNanos;
        long max;

        void carry(int bucket) {
            if (carries == null) {
                carries = new int[BUCKETS];
            }
            carries[bucket]++;
        }

        long at(int bucket) {
            int[] high = carries;
            return counts[bucket] + (high == null ? 0 : (long) high[bucket] << Character.SIZE);
        }

        void clear() {
            Arrays.fill(counts, (char) 0);
            if (carries != null) {
                Arrays.fill(carries, 0);
            }
            count = 0;
            nanos = 0;
            selfNanos = 0;
            max = 0;
        }
    }

    private Epoch current = new Epoch();
    private Epoch previous = new Epoch();
    private long epoch;
    private long count;
    private long totalNanos;
    private long totalSelfNanos;

    private static int bucket(long nanos) {
        int shift = Long.SIZE - 1 - SUB_BITS - Long.numberOfLeadingZeros(nanos | 1 << SUB_BITS);
        return (shift << SUB_BITS) + (int) (nanos >>> shift);
    }

    private static long middle(int bucket) {
        int shift = Math.max(0, (bucket >> SUB_BITS) - 1);
        return ((long) (bucket - (shift << SUB_BITS)) << shift) + (1L << shift >> 1);
    }

    void record(long nanos, long selfNanos, long now) {
        if (now != epoch) {
            turn(now);
        }
        Epoch into = current;
        int bucket = bucket(Math.max(0, Math.min(nanos, LONGEST)));
        if (++into.counts[bucket] == 0) {
            into.carry(bucket);
        }
        into.count++;
        into.nanos += nanos;
        into.selfNanos += selfNanos;
        into.max = Math.max(into.max, nanos);
        count++;
        totalNanos += nanos;
        totalSelfNanos += selfNanos;
    }

    private void turn(long now) {
        Epoch recycled = previous;
        recycled.clear();
        previous = current;
        current = recycled;
        if (now != epoch + 1) {
            previous.clear();
        }
        epoch = now;
    }

    long count() {
        return count;
    }

    long totalNanos() {
        return totalNanos;
    }

    long totalSelfNanos() {
        return totalSelfNanos;
    }

    /** The sum of the times in the window, which is 0 if there are none. */
    long windowNanos(long now) {
        return (epoch >= now - 1 ? current.nanos : 0) + (epoch >= now ? previous.nanos : 0);
    }

    long meanSelfNanos(long now) {
        boolean both = epoch >= now;
        return (current.selfNanos + (both ? previous.selfNanos : 0))
                / Math.max(1, current.count + (both ? previous.count : 0));
    }

    Timing timing(long now) {
        Epoch newer = current;
        Epoch older = epoch >= now ? previous : null;
        long calls = newer.count + (older == null ? 0 : older.count);
        long nanos = newer.nanos + (older == null ? 0 : older.nanos);
        long max = Math.max(newer.max, older == null ? 0 : older.max);
        long p50 = Math.min(max, percentile(newer, older, (calls + 1) / 2));
        long p99 = Math.min(max, percentile(newer, older, (calls * 99 + 99) / 100));
        return new Timing(
                count, totalNanos, calls, Math.min(max, nanos / Math.max(1, calls)), p50, Math.max(p50, p99), max);
    }

    private static long percentile(Epoch newer, @Nullable Epoch older, long rank) {
        long seen = 0;
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            seen += newer.at(bucket) + (older == null ? 0 : older.at(bucket));
            if (seen >= rank) {
                return middle(bucket);
            }
        }
        return LONGEST;
    }
}
