package dev.mainspring.engine;

import org.jspecify.annotations.Nullable;

/**
 * A module, or any other bean of an engine, that keeps part of the simulation in its fields. Its record is part of
 * snapshots, checksums, saves and recordings. The world's owner calls both methods.
 *
 * <p>The record must be plain data. The engine copies the arrays and collections in it, in both directions. If a save was
 * written before the module existed, loading it restores the record that the module had at the end of start-up.
 *
 * @param <S> the record. If it is {@code @Nullable}, null means that there is nothing to keep, and adds nothing to checksums
 */
public interface Stateful<S extends @Nullable Object> {

    /** Must not change anything, since it is called whenever someone wants a snapshot or a checksum. */
    S save();

    /** Called after the world's entities have been restored. */
    void restore(S saved);
}
