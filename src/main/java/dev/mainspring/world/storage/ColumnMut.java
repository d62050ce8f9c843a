package dev.mainspring.world.storage;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import org.jspecify.annotations.Nullable;

/** A {@link Mut}: one row of some columns, for as long as a scope lasts. Each component has a generated subclass. */
@SuppressWarnings("NullAway.Init")
public abstract class ColumnMut extends Mut<EntityComponent> {

    public @Nullable ChangeMarks marks;
    public int row;
    public BorrowScope scope;
    public long ticket;

    @Override
    public final boolean setIfChanged(EntityComponent value) {
        if (get().equals(value)) {
            return false;
        }
        set(value);
        return true;
    }

    protected final void stamp(ChangeMarks watched) {
        scope.mark(watched, row);
    }

    protected final void requireScope() {
        scope.requireMut(ticket);
    }

    /** Takes the arrays of a store's columns. */
    protected abstract void bind(Object[] arrays);

    /** Aims a new one at a row. Generated loops set the fields themselves. */
    public final ColumnMut at(Store store, int row, BorrowScope scope, long ticket) {
        bind(store.arrays);
        marks = store.marks;
        this.row = row;
        this.scope = scope;
        this.ticket = ticket;
        return this;
    }
}
