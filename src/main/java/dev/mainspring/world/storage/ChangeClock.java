package dev.mainspring.world.storage;

/** Says when, and by whom, a component is being changed. See {@link Watch}. */
public final class ChangeClock {
    /** The stamp for changes made now, without a writer. */
    public long now = Watch.STEP;

    /** Id of the running system's change watcher, so that it does not see its own writes; 0 if none. */
    public int writer;
}
