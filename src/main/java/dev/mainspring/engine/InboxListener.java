package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.plugin.TickListener;
import java.util.function.Consumer;

/** A {@link TickListener} that also sees, and may replace, all that reaches an engine from outside. Recordings need it. */
@Internal
public interface InboxListener extends TickListener {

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

    /**
     * Between ticks.
     *
     * @param task what was given to {@code submit}, {@code execute}, {@code run} or {@code rollBack}
     */
    default void beforeTask(Object task) {}

    /** Also if it threw. It must not throw. */
    default void afterTask(Object task) {}
}
