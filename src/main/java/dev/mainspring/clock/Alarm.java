package dev.mainspring.clock;

import java.util.concurrent.locks.LockSupport;

/**
 * Waits for a deadline precisely and cheaply: it parks until shortly before, then spins. How shortly follows from how
 * much parking has overslept, which is tens of microseconds on Linux and a millisecond on Windows. Threads may share one,
 * since the estimates are only hints.
 */
final class Alarm {

    /** The most that a wait spins for, beyond the usual oversleep, to cover an unusual one. */
    static final long MAX_SPIN_NANOS = 350_000;

    /** Where parking is coarser than this, waits end late: spinning through the difference would take a whole core. */
    static final long MAX_OVERSLEEP_NANOS = 1_500_000;

    private long usualOversleep = 100_000;

    /** Waits until the deadline, or less long if the thread is unparked. */
    void approach(long deadline, long spinNanos) {
        TimerResolution.raise();
        long wakeAt = wakeAt(deadline, spinNanos);
        long left = wakeAt - System.nanoTime();
        if (left > 0) {
            LockSupport.parkNanos(left);
            long overslept = System.nanoTime() - wakeAt;
            if (overslept < 0) {
                return;
            }
            learn(overslept);
        }
        while (deadline - System.nanoTime() > 0) {
            Thread.onSpinWait();
        }
    }

    /** When parking should end, and spinning begin. */
    long wakeAt(long deadline, long spinNanos) {
        return deadline - usualOversleep - spinNanos;
    }

    /** Steps of a sixteenth towards each sample track the median, which one long stall cannot move far. */
    void learn(long overslept) {
        long usual = usualOversleep;
        usualOversleep = Math.min(MAX_OVERSLEEP_NANOS, usual + Long.signum(overslept - usual) * (usual / 16 + 1));
    }
}
