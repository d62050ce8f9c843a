package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;

/** Told, on the clock thread, of everything that drives an engine from outside its systems. */
@Internal
public interface TickObserver {

    /** Before the inbox is read. */
    default void beforeTick(long number) {}

    /** A message from the inbox. */
    default void received(Object message) {}

    /** After the listeners. */
    default void afterTick(long number) {}
}
