package dev.mainspring.system;

import dev.mainspring.annotation.Internal;

/** Told, on the clock thread, when systems run. An engine without one pays nothing. */
@Internal
public interface Probe {

    /** A stretch of work within which outermost systems follow each other closely. */
    enum Span {
        STARTUP,
        TICK,
        FRAME,
        /** A task between ticks. */
        TASK,
        SHUTDOWN
    }

    void begin(Span span, long tick);

    /** Also comes after a failure, when some systems have entered and not exited. */
    void end();

    /** Other work may have run since the last system, so the next one does not start as that ended. */
    void gap();

    /**
     * @param nested whether another system runs it. If not, it starts as the last one ended
     */
    void enter(BoundSystem system, boolean nested);

    void exit(BoundSystem system);

    /** In place of enter and exit, for each system of a group that ran side by side, once all have ended. */
    void overlapped(BoundSystem system, long startNanos, long endNanos);
}
