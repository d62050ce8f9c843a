package dev.mainspring.graphics;

import dev.mainspring.math.Vec2;
import dev.mainspring.world.EntityComponent;

/**
 * Where an entity is: in the world, or relative to its parent if it has one. It is drawn between its last two ticks.
 *
 * @param rotation in radians, counter-clockwise
 * @param teleports counts {@link #teleportTo} calls; in a tick that changes it, the entity jumps rather than glides
 */
public record Transform(float x, float y, float rotation, float scaleX, float scaleY, int teleports)
        implements EntityComponent {

    /** Gives the fields that a scene leaves out. */
    public static final Transform DEFAULT = at(0, 0);

    public static Transform at(float x, float y) {
        return new Transform(x, y, 0, 1, 1, 0);
    }

    public static Transform at(Vec2 position) {
        return at(position.x(), position.y());
    }

    public Vec2 position() {
        return new Vec2(x, y);
    }

    public Transform moveTo(Vec2 position) {
        return moveTo(position.x(), position.y());
    }

    public Transform moveBy(Vec2 offset) {
        return moveBy(offset.x(), offset.y());
    }

    public Transform moveTo(float x, float y) {
        return new Transform(x, y, rotation, scaleX, scaleY, teleports);
    }

    public Transform moveBy(float dx, float dy) {
        return moveTo(x + dx, y + dy);
    }

    /**
     * Moves without being drawn on the way there: for wrapping round an edge, or a respawn. Call it on the entity's
     * present transform. If you make a new transform instead, call {@link Window#skipBlend}.
     */
    public Transform teleportTo(float x, float y) {
        return new Transform(x, y, rotation, scaleX, scaleY, teleports + 1);
    }

    public Transform withRotation(float radians) {
        return new Transform(x, y, radians, scaleX, scaleY, teleports);
    }

    public Transform rotateBy(float radians) {
        return withRotation(rotation + radians);
    }

    public Transform withScale(float scale) {
        return withScale(scale, scale);
    }

    public Transform withScale(float scaleX, float scaleY) {
        return new Transform(x, y, rotation, scaleX, scaleY, teleports);
    }

    /** Where a child with that transform is, given that this is its parent's. Scales multiply, so nothing shears. */
    public Transform apply(Transform child) {
        float[] poses = new float[2 * Poses.STRIDE];
        Poses.put(poses, 0, x, y, rotation, scaleX, scaleY);
        Poses.put(poses, 1, child.x, child.y, child.rotation, child.scaleX, child.scaleY);
        // StrictMath, so that game logic built on this is the same on every JDK
        Poses.attach(poses, 1, 0, (float) StrictMath.sin(rotation), (float) StrictMath.cos(rotation));
        return Poses.get(poses, 1);
    }
}
