package dev.mainspring.world.query;

import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.Watch;
import java.util.ConcurrentModificationException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a {@link RowIterator} that may stay on the heap: its scope, and the search for rows that have changed. */
public final class Walk {
    private final TableQuery<?> query;
    private final boolean isLoop;
    private boolean exhausted;

    public final BorrowScope scope;
    public final long ticket;

    /** The first {@link #size} are those that have rows. */
    public final Match[] matches;

    public final int size;

    // The current run of rows that pass the change filters.
    private int at;
    public @Nullable Match match;
    public int row;
    public int end;

    /**
     * @param isLoop whether exhausting it ends the scope, and lets waiting commands apply
     */
    Walk(TableQuery<?> query, BorrowScope scope, boolean isLoop) {
        this.query = query;
        this.scope = scope;
        this.isLoop = isLoop;
        ticket = scope.ticket();
        size = query.findOccupied();
        matches = query.occupied;
    }

    /** Moves on to the next run of rows that pass the change filters, if there is one. */
    public boolean seek() {
        Watch watch = Objects.requireNonNull(query.selection.watch);
        for (; at < size && ticket == scope.ticket(); at++, end = 0) {
            Match next = matches[at];
            int last = next.table.size;
            row = next.mayPass(watch) ? next.nextPassing(watch, end, last) : last;
            if (row < last) {
                end = next.nextFailing(watch, row, last);
                match = next;
                query.rows.addVisited(end - row);
                return true;
            }
        }
        return false;
    }

    /** When there are no more rows. */
    public void finish() {
        if (!exhausted) {
            requireTicket(scope, ticket);
            exhausted = true;
            if (isLoop) {
                scope.end();
                query.exhausted();
            }
        }
    }

    static void requireTicket(BorrowScope scope, long ticket) {
        if (ticket != scope.ticket()) {
            throw new StaleIteratorException();
        }
    }

    private static final class StaleIteratorException extends ConcurrentModificationException {
        StaleIteratorException() {
            super("This iterator was used after a structural change to the world, or after its system returned. To add"
                    + " or remove entities or components in a loop, use Commands");
        }
    }
}
