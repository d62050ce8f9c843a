package dev.mainspring.plugin;

/**
 * Tells whether the game stands still. Take it as a system's parameter, or inject it. The clock goes on ticking in a
 * pause, so that menus work.
 */
public interface Pause {

    /** Whether a state is at one of the constants that {@code mainspring.pause.states} names. */
    boolean isPaused();
}
