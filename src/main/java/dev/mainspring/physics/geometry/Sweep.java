package dev.mainspring.physics.geometry;

import dev.mainspring.math.Angles;

/**
 * Finds when a moving hull meets one that stands still, by conservative advancement: it repeatedly goes as far as the
 * present gap proves to be free.
 */
public final class Sweep {

    public static final float NEVER = Float.POSITIVE_INFINITY;

    private static final int MAX_ADVANCES = 40;

    /** From the obstacle to the moving hull, at the time that was last measured. */
    public final Gap gap = new Gap();

    /** The moving hull at that time. */
    public final Hull placed = new Hull();

    private Hull hull = placed;
    private float x, y, dx, dy;
    private float angle, turn, pivotX, pivotY;

    /** The farthest that the turn carries any corner. */
    private float swing;

    /** A hull that starts where it is, and is moved by this much at time 1. */
    public void slide(Hull hull, float dx, float dy) {
        path(hull, 0, 0, dx, dy);
        turn(0, 0, 0, 0);
    }

    /** The way that the pivot of a hull takes from time 0 to time 1. */
    public void path(Hull hull, float x, float y, float dx, float dy) {
        this.hull = hull;
        this.x = x;
        this.y = y;
        this.dx = dx;
        this.dy = dy;
    }

    /** How the hull turns on its path, around a pivot in its own coordinates. */
    public void turn(float angle, float turn, float pivotX, float pivotY) {
        this.angle = angle;
        this.turn = turn;
        this.pivotX = pivotX;
        this.pivotY = pivotY;
        swing = turn == 0 ? 0 : Math.abs(turn) * hull.farthestCorner(pivotX, pivotY);
    }

    /** Measures the {@link #gap} at a time, and returns its distance. */
    public float distanceAt(float time, Hull obstacle) {
        float now = angle + time * turn;
        float cos = now == 0 ? 1 : Angles.cos(now);
        float sin = now == 0 ? 0 : Angles.sin(now);
        float originX = x + time * dx - (cos * pivotX - sin * pivotY);
        float originY = y + time * dy - (sin * pivotX + cos * pivotY);
        gap.measure(obstacle, placed.place(hull, originX, originY, cos, sin), Float.MAX_VALUE);
        return gap.distance;
    }

    /**
     * The first time up to the end at which the distance has fallen to the target, give or take the tolerance, or
     * {@link #NEVER}. The {@link #gap} must have been measured at time 0.
     */
    public float timeOf(float target, float tolerance, float end, Hull obstacle) {
        float time = 0;
        for (int i = 0; i < MAX_ADVANCES && gap.distance > target + tolerance; i++) {
            float closing = approach() + swing;
            time += (gap.distance - target) / closing;
            if (closing <= 0 || time > end) {
                return NEVER;
            }
            distanceAt(time, obstacle);
        }
        return time;
    }

    /**
     * For a slide: the time, up to the end, at which the hull is this deep in an obstacle that it touches by time 1, or
     * {@link #NEVER}. The {@link #gap} must be that of time 0.
     *
     * <p>An obstacle that it touches already needs only half the depth. So a wall that it leans on always stops it before
     * it could be deep enough in the wall's next tile to land on that.
     */
    public float sinksIn(float depth, float end, Hull obstacle) {
        float target = gap.distance > depth ? -depth : Math.min(-depth / 2, gap.distance - depth / 8);
        float time = timeOf(target, depth / 256, end, obstacle);
        return time <= end && touchBefore(time) <= 1 ? time : NEVER;
    }

    /** How fast the slide closes the present gap. */
    public float approach() {
        return -(gap.normalX * dx + gap.normalY * dy);
    }

    /** From a time at which the sliding hull is slightly inside the obstacle, the time at which it first touched. */
    public float touchBefore(float time) {
        return approach() > 0 ? Math.max(0, time + gap.distance / approach()) : time;
    }
}
