package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import java.util.function.Consumer;

/** Told, on the clock thread, of everything that drives an engine from outside its systems. What it throws ends the engine. */
@Internal
public interface TickObserver {
    default void beforeStartUp() {}

    /** After the first states have been entered. */
    default void afterStartUp() {}

    /** Before the inbox is read. */
    default void beforeTick(long number) {}

    /** Whether a message from the inbox may arrive. */
    default boolean admits(Object message) {
        return true;
    }

    /** May add messages, as if from the inbox. */
    default void supply(Consumer<Object> inbox) {}

    /** A message that arrives. */
    default void received(Object message) {}

    /** When the tick's messages have arrived, and before any system runs. */
    default void beforeSystems() {}

    /** After the listeners. */
    default void afterTick(long number) {}

    /**
     * Between ticks.
     *
     * @param task what was given to {@code submit}, {@code execute} or {@code run}
     */
    default void beforeTask(Object task) {}

    /** Also if it threw. It must not throw. */
    default void afterTask(Object task) {}

    /** Before the {@code SHUTDOWN} systems, also after a failure. It must not throw. */
    default void beforeShutDown() {}
}
