package dev.mainspring.world.query;

import dev.mainspring.world.storage.BorrowScope;

/** Generated code that builds real records for a run of rows, and calls a plan's target with them. */
public abstract class RowLoop {
    /**
     * @param input a system's array of arguments, or the consumer of a query's rows
     */
    protected abstract void run(Match match, Walk walk, BorrowScope scope, Object input);
}
