package dev.mainspring.world;

import dev.mainspring.annotation.Internal;

/**
 * The whole state of a simulation at one moment: entities with their ids and row order, free slots, the hierarchy, each
 * system's unseen changes and unread messages, the states and the tick number. It never changes, and any thread may
 * hold it.
 */
public abstract class Snapshot {
    @Internal
    protected Snapshot() {}

    /** How many entities it holds. */
    public abstract int count();
}
