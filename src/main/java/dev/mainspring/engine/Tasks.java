package dev.mainspring.engine;

import java.util.concurrent.Callable;

/**
 * Runs slow work, such as a database query, outside the tick. Take it as a parameter of a system that is not parallel, or
 * inject it. The work runs on Spring's task executor, so it must not touch the world.
 *
 * <p>What the work returns arrives as a message in a later tick, unless it is null. If it throws, a {@link TaskFailed}
 * arrives. A playback does not run the work, since the recording holds the message. Loading a save or restoring a snapshot
 * drops the results of the running tasks, and fails the tasks that were running when it was taken.
 */
public interface Tasks {

    /** The task's label is the name of the running system. */
    void start(Callable<?> work);

    /**
     * @param label identifies the task in a {@link TaskFailed}, such as a player's name
     */
    void start(String label, Callable<?> work);
}
