package dev.mainspring.world;

import dev.mainspring.annotation.Internal;

/**
 * Write access to one entity's component. It is valid inside the loop that gave it. One from a query's {@code get},
 * {@code single}, {@code stream} or {@code sorted} is valid until the system returns or the world's structure changes.
 */
public abstract class Mut<C extends EntityComponent> {

    /** A class, because JDK 17 cannot optimise away an object that a row holds in a field of an interface type. */
    @Internal
    protected Mut() {}

    public abstract C get();

    /** Writes the value at once, and marks it changed. */
    public abstract void set(C value);

    /** Writes and marks the value only if it does not equal the present one, and says whether it did. */
    public abstract boolean setIfChanged(C value);
}
