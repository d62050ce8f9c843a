package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/** Goes through a query in runs of neighbouring rows, for a {@link RowIterator}. */
@Internal
public final class Walk {

    private final TableQuery<?> query;
    private final long ticket;
    private final boolean isLoop;
    private boolean exhausted;
    private int match = -1;
    public final Lease lease;

    // The current run.
    public @Nullable Table table;
    public @Nullable Store[] stores = new Store[0];
    public int row;
    public int end;

    /**
     * @param isLoop whether exhausting it ends the lease, and lets waiting commands apply
     */
    Walk(TableQuery<?> query, Lease lease, boolean isLoop) {
        this.query = query;
        this.lease = lease;
        this.isLoop = isLoop;
        ticket = lease.ticket();
    }

    /** Moves on to the next run, if there is one. */
    public boolean advance() {
        if (exhausted) {
            return false;
        }
        requireLease();
        Selection selection = query.selection;
        if (match >= 0 && findRun(selection.matches[match], selection.watch)) {
            return true;
        }
        while (++match < selection.size) {
            Match next = selection.matches[match];
            end = 0;
            if (findRun(next, selection.watch)) {
                table = next.table;
                stores = next.stores;
                return true;
            }
        }
        row = end;
        exhausted = true;
        if (isLoop) {
            lease.end();
            query.exhausted();
        }
        return false;
    }

    private boolean findRun(Match in, @Nullable Watch watch) {
        int rows = in.table.size;
        if (watch == null) {
            row = end;
            end = rows;
        } else {
            row = in.mayPass(watch) ? in.nextPassing(watch, end, rows) : rows;
            end = in.nextFailing(watch, row, rows);
        }
        query.rows.addVisited(end - row);
        return row < end;
    }

    void requireLease() {
        if (ticket != lease.ticket()) {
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
