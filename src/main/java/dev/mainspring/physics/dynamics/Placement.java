package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;
import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.geometry.Hull;

/** A position, rotation and scale that is reused. It composes as {@code Transform.apply} does, and places colliders. */
public final class Placement {

    public float x, y, angle, scaleX = 1, scaleY = 1;

    public Placement set(float x, float y, float angle, float scaleX, float scaleY) {
        this.x = x;
        this.y = y;
        this.angle = angle;
        this.scaleX = scaleX;
        this.scaleY = scaleY;
        return this;
    }

    /** Takes the other's values, and returns whether they were different. */
    public boolean update(Placement other) {
        boolean same = same(x, other.x)
                && same(y, other.y)
                && same(angle, other.angle)
                && same(scaleX, other.scaleX)
                && same(scaleY, other.scaleY);
        set(other.x, other.y, other.angle, other.scaleX, other.scaleY);
        return !same;
    }

    /** Tells 0 from -0, as checksums do. */
    public static boolean same(float a, float b) {
        return Float.floatToRawIntBits(a) == Float.floatToRawIntBits(b);
    }

    public boolean isFinite() {
        return Float.isFinite(x)
                && Float.isFinite(y)
                && Float.isFinite(angle)
                && Float.isFinite(scaleX)
                && Float.isFinite(scaleY);
    }

    /** Moves on from a parent to its child, which is placed like this relative to the parent. */
    public void descend(Placement child) {
        float cos = Angles.cos(angle), sin = Angles.sin(angle);
        float dx = child.x * scaleX, dy = child.y * scaleY;
        set(
                x + cos * dx - sin * dy,
                y + sin * dx + cos * dy,
                angle + turnSign() * child.angle,
                scaleX * child.scaleX,
                scaleY * child.scaleY);
    }

    /** The reverse: becomes the position and rotation that a child needs, to be at this pose in the world. */
    public void relate(float worldX, float worldY, float worldAngle) {
        float cos = Angles.cos(angle), sin = Angles.sin(angle);
        float dx = worldX - x, dy = worldY - y;
        set((cos * dx + sin * dy) / scaleX, (cos * dy - sin * dx) / scaleY, turnSign() * (worldAngle - angle), 1, 1);
    }

    /** In a mirror, turns go the other way. */
    private float turnSign() {
        return scaleX * scaleY < 0 ? -1 : 1;
    }

    /** The number of convex pieces in a collider. */
    static int parts(Collider collider) {
        return collider.shape() == Collider.Shape.CHAIN ? collider.points().size() - 1 : 1;
    }

    /** One piece of a collider at this placement. Round shapes stay round under an uneven scale. */
    Hull hull(Collider collider, int part) {
        float width = Math.abs(collider.width() * scaleX) / 2, height = Math.abs(collider.height() * scaleY) / 2;
        float radius = 0;
        float[] corners;
        switch (collider.shape()) {
            case BOX -> corners = new float[] {-width, -height, width, -height, width, height, -width, height};
            case CIRCLE, CAPSULE -> {
                boolean round = collider.shape() == Collider.Shape.CIRCLE || width == height;
                radius = round ? Math.max(width, height) : Math.min(width, height);
                corners = round
                        ? new float[2]
                        : new float[] {radius - width, radius - height, width - radius, height - radius};
            }
            default -> {
                corners = new float
                        [collider.shape() == Collider.Shape.CHAIN
                                ? 4
                                : 2 * collider.points().size()];
                for (int i = 0; i < corners.length; i += 2) {
                    Vec2 point = collider.points().get(part + i / 2);
                    corners[i] = point.x() * scaleX;
                    corners[i + 1] = point.y() * scaleY;
                }
            }
        }
        float cos = Angles.cos(angle), sin = Angles.sin(angle);
        float dx = collider.offset().x() * scaleX, dy = collider.offset().y() * scaleY;
        return new Hull()
                .place(new Hull().set(radius, corners), x + cos * dx - sin * dy, y + sin * dx + cos * dy, cos, sin);
    }
}
