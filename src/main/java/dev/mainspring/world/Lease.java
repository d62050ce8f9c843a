package dev.mainspring.world;

import dev.mainspring.annotation.Internal;

/** The time for which the {@link Mut}s and the iterator of one loop are valid. */
@Internal
public final class Lease {

    private final Guard guard;
    private final int writer;
    private long ended;

    /** Where a generated loop was when its body threw. */
    public int failedRow;

    Lease(Guard guard, int writer) {
        this.guard = guard;
        this.writer = writer;
    }

    /** Changes, never to return, when the lease is ended or the world's structure changes. */
    public long ticket() {
        return ended + guard.version;
    }

    void end() {
        ended++;
    }

    long stamp() {
        return guard.now | writer;
    }
}
