package dev.mainspring.world;

/**
 * Write access to one entity's component. It is valid inside the loop that gave it. One from a query's {@code get},
 * {@code single}, {@code stream} or {@code sorted} is valid until the system returns or the world's structure changes.
 */
public interface Mut<C extends EntityComponent> {

    C get();

    /** Writes the value at once, and marks it changed. */
    void set(C value);

    /** Writes and marks the value only if it does not equal the present one, and says whether it did. */
    boolean setIfChanged(C value);
}
