package dev.mainspring.world.storage;

/**
 * One system's view of changes.
 *
 * <p>A stamp is a time in its high bits and a writer in its low bits. Time moves on whenever a watcher starts a run. A
 * run sees the marks between the start of the last run and its own start, apart from those with its own writer bits.
 */
public final class Watch {

    public static final long STEP = 1 << 20;
    private static final long WRITER = STEP - 1;

    private final Guard guard;
    public final int writer;
    private long since;
    public long until;

    Watch(Guard guard, int writer) {
        this.guard = guard;
        this.writer = writer;
    }

    /** Starts a run of the system. */
    public void begin() {
        since = until;
        until = guard.clock.now | WRITER;
        guard.clock.now += STEP;
        guard.clock.writer = writer;
        guard.unsettled = true;
    }

    /** Makes everything up to a stamp seen. */
    public void reset(long seen) {
        since = seen;
        until = seen;
    }

    public boolean maySee(long latest) {
        return latest > since;
    }

    /** Its own writes of this run count, so that a second loop still finds the rows that the first one wrote. */
    public boolean sees(long stamp) {
        return stamp > since && (stamp > until) == ((stamp & WRITER) == writer);
    }
}
