package dev.mainspring.world.query;

import dev.mainspring.world.storage.BorrowScope;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * A position in a {@link Walk}. It is kept apart from that, and never handed to a method that would not inline, so that
 * the JIT can keep it in registers. Generated subclasses hold the current table's arrays in fields.
 */
@SuppressWarnings("NullAway.Init") // set by the query that makes it
public abstract class RowIterator implements Iterator<Object> {

    protected Walk walk;
    protected BorrowScope scope;
    protected long ticket;
    protected int row;
    protected int end;

    /** How many matches it has entered. */
    protected int entered;

    protected abstract Object build(int row);

    @Override
    public final Object next() {
        if (row >= end && !hasNext()) {
            throw new NoSuchElementException();
        }
        Walk.requireTicket(scope, ticket);
        return build(row++);
    }
}
