package dev.mainspring.engine.profile;

import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;

/** The latest calls and spans, in a ring that one thread writes. A reader copies it, and drops what was overwritten. */
final class Trace {

    interface Reader {
        /**
         * @param subject a system's index, or the complement of a span's ordinal
         */
        void read(int subject, boolean overlapped, long start, long nanos);
    }

    private static final int SUBJECT_SHIFT = 41;
    private static final long OVERLAPPED = 1L << 40;
    private static final long LONGEST = OVERLAPPED - 1;

    /** Two for each event: its start, and the rest. */
    private final long[] words;

    private final AtomicLong written = new AtomicLong();

    Trace(int events) {
        words = new long[Integer.highestOneBit(Math.max(2, events) - 1) * 4];
    }

    void add(int subject, boolean overlapped, long start, long nanos) {
        long[] ring = words;
        long next = written.getPlain();
        int at = (int) next & (ring.length - 1);
        ring[at] = start;
        ring[at + 1] = (long) subject << SUBJECT_SHIFT | (overlapped ? OVERLAPPED : 0) | Math.min(nanos, LONGEST);
        written.setRelease(next + 2);
    }

    /** In the order in which they ended. It starts with the newest, so a fast writer costs it only the oldest. */
    void read(Reader reader) {
        long end = written.get();
        long[] copy = new long[(int) Math.min(end, words.length)];
        int kept = 0;
        for (long next = end - 2; kept < copy.length; next -= 2, kept += 2) {
            int at = (int) next & (words.length - 1);
            copy[kept] = words[at];
            copy[kept + 1] = words[at + 1];
            VarHandle.loadLoadFence();
            if (written.get() - next >= words.length) {
                break;
            }
        }
        for (int i = kept - 2; i >= 0; i -= 2) {
            long rest = copy[i + 1];
            reader.read((int) (rest >> SUBJECT_SHIFT), (rest & OVERLAPPED) != 0, copy[i], rest & LONGEST);
        }
    }
}
