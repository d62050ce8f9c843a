package dev.mainspring.graphics;

import dev.mainspring.world.EntityComponent;

/**
 * Plays cells of a sheet on its entity's {@link Sprite}, whose texture is the first cell. The others follow to the
 * right, and on from the left edge of the next row. The sprite itself never changes.
 *
 * @param frames how many cells there are
 * @param fps cells a second of simulated time
 * @param loops whether it starts again, or stays on the last cell
 * @param start the {@code Tick.elapsed()} at which it shows the first cell
 */
public record Animation(int frames, float fps, boolean loops, double start) implements EntityComponent {

    /** Gives the fields that a scene leaves out. */
    public static final Animation DEFAULT = loop(1, 10);

    public static Animation loop(int frames, float fps) {
        return of(frames, fps, true, 0);
    }

    public static Animation once(int frames, float fps, double start) {
        return of(frames, fps, false, start);
    }

    /** Also keeps a crowd out of step, given a different time for each. */
    public Animation startingAt(double start) {
        return new Animation(frames, fps, loops, start);
    }

    /** The cell that shows at this {@code Tick.elapsed()}, from 0. */
    public int frameAt(double elapsed) {
        return frame(frames, fps, loops, elapsed - start);
    }

    static int frame(int frames, float fps, boolean loops, double seconds) {
        long frame = (long) Math.floor(seconds * fps);
        int count = Math.max(1, frames);
        return loops ? Math.floorMod(frame, count) : (int) Math.max(0, Math.min(count - 1, frame));
    }

    public boolean isFinished(double elapsed) {
        return !loops && (elapsed - start) * fps >= frames;
    }

    private static Animation of(int frames, float fps, boolean loops, double start) {
        if (!(frames > 0 && fps > 0)) {
            throw new IllegalArgumentException(
                    "An animation needs frames and fps above 0, but has " + frames + " and " + fps + ".");
        }
        return new Animation(frames, fps, loops, start);
    }
}
