package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Walks a query in runs of neighbouring rows. Generated subclasses keep the current table's arrays in fields. */
@Internal
@SuppressWarnings("NullAway.Init") // generated subclasses have no constructor arguments: see open
public abstract class RowIterator implements Iterator<Object> {

    private TableQuery<?> query;
    private Lease lease;
    private long ticket;
    private boolean isLoop;
    private boolean exhausted;
    private int match = -1;
    private int row;
    private int end;

    protected abstract RowIterator another();

    protected abstract void enter(Table table, @Nullable Store[] stores, Lease lease);

    protected abstract Object build(int row);

    /**
     * @param isLoop whether exhausting it ends the lease, and lets waiting commands apply
     */
    final void open(TableQuery<?> query, Lease lease, boolean isLoop) {
        this.query = query;
        this.lease = lease;
        this.isLoop = isLoop;
        ticket = lease.ticket();
    }

    @Override
    public final boolean hasNext() {
        return row < end || advance();
    }

    @Override
    public final Object next() {
        if (row >= end && !advance()) {
            throw new NoSuchElementException();
        }
        requireLease();
        return build(row++);
    }

    private boolean advance() {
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
                enter(next.table, next.stores, lease);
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

    private void requireLease() {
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
