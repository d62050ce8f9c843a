package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.Nullable;

/** The arrays of one component in one table. Generated subclasses hold each array in a field of its own type. */
@Internal
public abstract class Columns {

    /** Null unless a system watches this component. */
    public @Nullable Stamps stamps;

    protected abstract EntityComponent read(int row);

    /** Checks the whole value before it writes any of it. */
    protected abstract void write(int row, Object component);
}
