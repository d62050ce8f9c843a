package dev.mainspring.system;

/**
 * The step of the simulation that is running. Times are in seconds.
 *
 * @param number from 1, and 0 during start-up
 * @param delta the fixed step, times the system's {@code every}
 * @param elapsed simulated time at the end of this tick
 * @param realDelta measured time since the tick or, with {@code every}, the run before. It differs between runs, so
 *     keep it out of the simulation
 */
public record Tick(long number, float delta, double elapsed, double realDelta) {}
