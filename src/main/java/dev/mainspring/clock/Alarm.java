package dev.mainspring.clock;

import java.util.concurrent.locks.LockSupport;

/**
 * Waits for a deadline precisely and cheaply: it parks until shortly before, then spins. How shortly follows from how
 * much parking has overslept, which is tens of microseconds on Linux and milliseconds on Windows. Threads may share one,
 * since the estimates are only hints.
 */
final class Alarm {

    /** The most that a wait spins for, beyond the usual oversleep, to cover an unusual one. */
    static final long MAX_SPIN_NANOS = 350_000;

    private long usualOversleep = 100_000;

    /** Waits until the deadline, or less long if the thread is unparked. */
    void approach(long deadline, long spinNanos) {
        long wakeAt = deadline - usualOversleep - spinNanos;
        long left = wakeAt - System.nanoTime();
        if (left > 0) {
            LockSupport.parkNanos(left);
            long overslept = System.nanoTime() - wakeAt;
            if (overslept < 0) {
                return;
            }
            // Steps of a sixteenth towards each sample track the median, which one long stall cannot move far.
            usualOversleep += Long.signum(overslept - usualOversleep) * (usualOversleep / 16 + 1);
        }
        while (deadline - System.nanoTime() > 0) {
            Thread.onSpinWait();
        }
    }
}
