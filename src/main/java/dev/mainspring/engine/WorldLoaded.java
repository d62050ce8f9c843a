package dev.mainspring.engine;

/**
 * The message that follows each restored snapshot and each loaded save. A module that keeps a cache of the world
 * rebuilds it on this.
 *
 * @param tick the number of the last tick that the loaded world had run
 */
public record WorldLoaded(long tick) {}
