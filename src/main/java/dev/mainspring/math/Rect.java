package dev.mainspring.math;

/** An upright rectangle, which includes its edges. {@code x} and {@code y} are its corner with the least coordinates. */
public record Rect(float x, float y, float width, float height) {

    public Rect {
        if (!(width >= 0 && height >= 0)) {
            throw new IllegalArgumentException(
                    "A Rect cannot be %s by %s. Give a size of 0 or more, or use Rect.between for any two corners"
                            .formatted(width, height));
        }
    }

    public static Rect centered(Vec2 center, float width, float height) {
        return new Rect(center.x() - width / 2, center.y() - height / 2, width, height);
    }

    /** From two opposite corners, in either order. */
    public static Rect between(Vec2 a, Vec2 b) {
        return new Rect(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    public Vec2 min() {
        return new Vec2(x, y);
    }

    public Vec2 max() {
        return new Vec2(x + width, y + height);
    }

    public Vec2 center() {
        return new Vec2(x + width / 2, y + height / 2);
    }

    public boolean contains(Vec2 point) {
        return point.x() >= x && point.x() <= x + width && point.y() >= y && point.y() <= y + height;
    }

    public boolean contains(Rect other) {
        return contains(other.min()) && contains(other.max());
    }

    public boolean overlaps(Rect other) {
        return other.x <= x + width
                && x <= other.x + other.width
                && other.y <= y + height
                && y <= other.y + other.height;
    }

    /** The point of this rectangle that is nearest to the given one. */
    public Vec2 clamp(Vec2 point) {
        return new Vec2(Math.max(x, Math.min(point.x(), x + width)), Math.max(y, Math.min(point.y(), y + height)));
    }

    public Rect movedBy(Vec2 offset) {
        return new Rect(x + offset.x(), y + offset.y(), width, height);
    }

    /** With a margin on every side. A negative margin shrinks it, as far as its centre. */
    public Rect grown(float margin) {
        return centered(center(), Math.max(0, width + 2 * margin), Math.max(0, height + 2 * margin));
    }

    /** The smallest rectangle around both. */
    public Rect union(Rect other) {
        return between(
                new Vec2(Math.min(x, other.x), Math.min(y, other.y)),
                new Vec2(Math.max(x + width, other.x + other.width), Math.max(y + height, other.y + other.height)));
    }
}
