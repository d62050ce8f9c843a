package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.Nullable;

/** A {@link Mut}: one row of some columns, for as long as a lease lasts. {@link Layout} generates the rest. */
@Internal
@SuppressWarnings("NullAway.Init")
public abstract class Cell extends Mut<EntityComponent> {

    public @Nullable Stamps stamps;
    public int row;
    public Lease lease;
    public long ticket;

    @Override
    public final boolean setIfChanged(EntityComponent value) {
        if (get().equals(value)) {
            return false;
        }
        set(value);
        return true;
    }

    protected final void stamp(Stamps watched) {
        watched.changed(row, lease.stamp());
    }

    protected final void requireLease() {
        if (ticket != lease.ticket()) {
            throw expired();
        }
    }

    private static IllegalStateException expired() {
        return new IllegalStateException("This Mut was kept past its loop, its system or a structural change, and its"
                + " row may hold another entity now. Keep the Entity instead, and ask the query for it again");
    }
}
