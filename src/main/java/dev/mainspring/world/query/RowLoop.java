package dev.mainspring.world.query;

import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import org.jspecify.annotations.Nullable;

/** The generated code that calls one linked method. A subclass has only the methods that its use needs. */
public abstract class RowLoop {

    /** Calls a method that is not per entity. */
    public void call(Object[] arguments) {
        throw new UnsupportedOperationException();
    }

    /**
     * Calls the method for a range of one table's rows.
     *
     * @param stores for each term, its component's store
     * @param input a system's array of arguments, or the consumer of a query's rows
     */
    protected void run(Table table, @Nullable Store[] stores, int from, int to, BorrowScope scope, Object input) {
        throw new UnsupportedOperationException();
    }

    /** Builds one row of a query. */
    protected Object row(Table table, @Nullable Store[] stores, int row, BorrowScope scope) {
        throw new UnsupportedOperationException();
    }
}
