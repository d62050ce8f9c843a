package dev.mainspring.math;

/** A position, direction or velocity in the plane. Angles are in radians, counter-clockwise from the x axis. */
public record Vec2(float x, float y) {

    public static final Vec2 ZERO = new Vec2(0, 0);
    public static final Vec2 UP = new Vec2(0, 1);
    public static final Vec2 DOWN = new Vec2(0, -1);
    public static final Vec2 LEFT = new Vec2(-1, 0);
    public static final Vec2 RIGHT = new Vec2(1, 0);

    /** The vector of length 1 that points at an angle. */
    public static Vec2 fromAngle(float radians) {
        return new Vec2(Angles.cos(radians), Angles.sin(radians));
    }

    public Vec2 withX(float x) {
        return new Vec2(x, y);
    }

    public Vec2 withY(float y) {
        return new Vec2(x, y);
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 plus(float dx, float dy) {
        return new Vec2(x + dx, y + dy);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    public Vec2 dividedBy(float divisor) {
        return new Vec2(x / divisor, y / divisor);
    }

    public Vec2 negated() {
        // Subtraction keeps a zero positive, and records tell 0 from -0
        return new Vec2(0 - x, 0 - y);
    }

    public float dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Positive if the other vector points to the left of this one, and negative if it points to the right. */
    public float cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    public float length() {
        return (float) exactLength();
    }

    public float lengthSquared() {
        return x * x + y * y;
    }

    public float distanceTo(Vec2 other) {
        return minus(other).length();
    }

    public float distanceSquaredTo(Vec2 other) {
        return minus(other).lengthSquared();
    }

    /** The same direction with length 1. The zero vector stays zero. */
    public Vec2 normalized() {
        return withLength(1);
    }

    /** The same direction with another length. The zero vector stays zero. */
    public Vec2 withLength(float length) {
        double present = exactLength();
        double factor = present == 0 ? 0 : length / present;
        return new Vec2((float) (x * factor), (float) (y * factor));
    }

    /** This vector, shortened if it is longer than the limit. */
    public Vec2 limitedTo(float maxLength) {
        return length() > maxLength ? withLength(maxLength) : this;
    }

    /** From -π to π. */
    public float angle() {
        return (float) StrictMath.atan2(y, x);
    }

    public Vec2 rotated(float radians) {
        float cos = Angles.cos(radians);
        float sin = Angles.sin(radians);
        return new Vec2(cos * x - sin * y, sin * x + cos * y);
    }

    /** This vector after a quarter turn counter-clockwise. */
    public Vec2 perpendicular() {
        return new Vec2(0 - y, x);
    }

    /** This vector after a bounce off a surface whose normal has length 1. */
    public Vec2 reflected(Vec2 normal) {
        return minus(normal.times(2 * dot(normal)));
    }

    /** Exactly this vector at 0, and exactly the other at 1. The fraction is not clamped. */
    public Vec2 lerp(Vec2 other, float fraction) {
        return times(1 - fraction).plus(other.times(fraction));
    }

    /** A step of at most this distance towards the target, which it never overshoots. */
    public Vec2 movedTowards(Vec2 target, float distance) {
        Vec2 way = target.minus(this);
        return way.length() <= distance ? target : plus(way.withLength(distance));
    }

    /** False if either part is infinite or NaN. */
    public boolean isFinite() {
        return Float.isFinite(x) && Float.isFinite(y);
    }

    /** In doubles, where the square of a float cannot overflow or vanish. */
    private double exactLength() {
        return Math.sqrt((double) x * x + (double) y * y);
    }
}
