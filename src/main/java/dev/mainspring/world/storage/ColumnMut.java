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
        watched.changed(row, scope.stamp());
    }

    protected final void requireScope() {
        if (ticket != scope.ticket()) {
            throw expired();
        }
    }

    private static IllegalStateException expired() {
        return new IllegalStateException("This Mut was kept past its loop, its system or a structural change, and its"
                + " row may hold another entity now. Keep the Entity instead, and ask the query for it again");
    }
}
