package dev.mainspring.world.storage;

/** The time for which the {@link Mut}s and the iterator of one loop are valid. */
public final class BorrowScope {

    private final Guard guard;
    private final int writer;
    private long ended;

    /** Where a generated loop was when its body threw. */
    public int failedRow;

    public BorrowScope(Guard guard, int writer) {
        this.guard = guard;
        this.writer = writer;
    }

    /** Changes, never to return, when the scope is ended or the world's structure changes. */
    public long ticket() {
        return ended + guard.version;
    }

    public void end() {
        ended++;
    }

    long stamp() {
        return guard.now | writer;
    }
}
