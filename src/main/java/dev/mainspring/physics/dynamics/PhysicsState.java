package dev.mainspring.physics.dynamics;

/**
 * What physics carries from step to step and is in no component. Saves hold it, so its names and the layout of its arrays
 * are a file format. Each part is in the order of the entities, and has some whole numbers and some floats for each item.
 */
@SuppressWarnings("ArrayRecordComponent") // the engine copies and hashes the arrays by their contents
public record PhysicsState(Items bodies, Items movers, Items contacts, Items joints) {

    /** {@link StateCopier} says what the numbers are. */
    public record Items(long[] longs, float[] floats) {}
}
