package dev.mainspring.world.query;

import dev.mainspring.world.storage.BorrowScope;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The iterator that a query gives to code that is not compiled. */
final class RowIterator<R> implements Iterator<R> {
    private final TableQuery<R> query;
    private final Walk walk;
    private final BorrowScope scope;
    private final long ticket;
    private final boolean isLoop;
    private @Nullable Match match;
    private int row;
    private int end;
    private boolean exhausted;

    /**
     * @param isLoop whether exhausting it ends its {@code Mut}s, and lets waiting commands apply
     */
    RowIterator(TableQuery<R> query, boolean isLoop) {
        this.query = query;
        this.isLoop = isLoop;
        walk = new Walk(query.rows);
        walk.begin(0, Integer.MAX_VALUE);
        scope = isLoop ? query.rows.borrow() : query.rows.loose;
        ticket = scope.ticket();
    }

    @Override
    public boolean hasNext() {
        return row < end || (!exhausted && advance());
    }

    private boolean advance() {
        scope.requireIterator(ticket);
        match = walk.advance();
        if (match != null) {
            row = walk.row;
            end = walk.end;
            return true;
        }
        exhausted = true;
        if (isLoop) {
            query.rows.giveBack(scope);
            query.exhausted();
        }
        return false;
    }

    @Override
    public R next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        scope.requireIterator(ticket);
        return query.build(Objects.requireNonNull(match), row++, scope);
    }
}
