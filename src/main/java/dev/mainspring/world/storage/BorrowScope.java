package dev.mainspring.world.storage;

import dev.mainspring.world.Mut;
import java.util.ConcurrentModificationException;

/** The time for which the {@link Mut}s and the iterator of one loop are valid. */
public final class BorrowScope {
    private final Guard guard;
    private final int writer;
    private long ended;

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

    /** Notes that a {@link Mut} of this scope has written the row. */
    public void mark(ChangeMarks marks, int row) {
        marks.changed(row, guard.clock.now | writer);
    }

    /** Throws unless a {@link Mut} with this ticket may still be used. */
    public void requireMut(long ticket) {
        if (ticket != ticket()) {
            throw expired();
        }
    }

    /** Throws unless an iterator with this ticket may go on. */
    public void requireIterator(long ticket) {
        if (ticket != ticket()) {
            throw stale();
        }
    }

    private static IllegalStateException expired() {
        return new IllegalStateException("This Mut was kept past its loop, its system or a structural change, and its"
                + " row may hold another entity now. Keep the Entity instead, and ask the query for it again");
    }

    private static ConcurrentModificationException stale() {
        return new ConcurrentModificationException("This iterator was used after a structural change to the world, or"
                + " after its system returned. To add or remove entities or components in a loop, use Commands");
    }
}
