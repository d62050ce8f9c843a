package dev.mainspring.plugin;

/**
 * Hears of an engine's ticks, start and end. Declare one as a bean: in {@code @EngineScope} for every engine, or
 * otherwise for the application's engine. A room's module may be one too. Listeners are called in their {@code @Order}.
 *
 * <p>Unless a method says otherwise, it is called by the thread that owns the world, and what it throws ends the engine.
 */
public interface TickListener {

    /** First of all, on the thread that starts the engine. The systems are bound. If it throws, the start fails. */
    default void prepare() {}

    default void beforeStartUp() {}

    /** After the first states have been entered. */
    default void afterStartUp() {}

    /** Before the tick's messages arrive. */
    default void beforeTick(long number) {}

    /** After the tick's systems, and after the {@code @EventListener} methods have had its messages. */
    default void afterTick(long number) {}

    /** Before the {@code SHUTDOWN} systems, also after a failure. What it throws is only logged. */
    default void beforeShutDown() {}

    /** Last of all, on any thread, also if the start failed. What it throws is only logged. */
    default void ended() {}

    /** Whether {@link #beforeTick} and {@link #afterTick} are also called for the ticks that a rollback repeats. */
    default boolean hearsRepeatedTicks() {
        return false;
    }
}
