package dev.mainspring.physics;

import dev.mainspring.math.Angles;
import dev.mainspring.math.Vec2;
import dev.mainspring.scene.Alias;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;

/**
 * Ties two entities together. It goes on an entity of its own, which is despawned when either end is. An end may be
 * static, or {@link Entity#NONE} for the world itself.
 *
 * <p>Limits, motors and springs act on what the joint leaves free: a hinge's angle and a slider's travel, both counted
 * from where {@code b} was when it was joined, or a distance joint's length.
 *
 * <p>A joint is made with points in the world. Its first step rewrites it in the coordinates of its ends.
 *
 * @param anchor where it holds {@code a}
 * @param otherAnchor where it holds {@code b}. In world coordinates only a distance joint needs this
 * @param axis the direction in which a slider moves
 * @param angle the rotation of {@code b} minus that of {@code a} when they were joined
 * @param length of a distance joint, or 0 to keep the distance that its anchors have when they are joined
 * @param isLocal whether the anchors and the axis are relative to the ends' positions and rotations
 * @param motorForce 0 for no motor
 * @param springFrequency 0 for no spring
 * @param isColliding whether the two ends collide with each other
 */
public record Joint(
        Kind kind,
        Entity a,
        Entity b,
        Vec2 anchor,
        Vec2 otherAnchor,
        Vec2 axis,
        float angle,
        float length,
        @Alias("local") boolean isLocal,
        float lower,
        float upper,
        float motorSpeed,
        float motorForce,
        float springFrequency,
        float springDamping,
        @Alias("colliding") boolean isColliding)
        implements EntityComponent {

    public enum Kind {
        HINGE,
        DISTANCE,
        SLIDER,
        WELD
    }

    private static final float UNLIMITED = Float.POSITIVE_INFINITY;

    /** Gives the fields that a scene leaves out. */
    public static final Joint DEFAULT = hinge(Entity.NONE, Entity.NONE, Vec2.ZERO);

    public Joint {
        if (a.id() == b.id() && a.id() != Entity.NONE.id()) {
            throw new IllegalArgumentException("A joint ties %s to itself. Give it two entities".formatted(a));
        }
        Require.finite("Joint.anchor", anchor);
        Require.finite("Joint.otherAnchor", otherAnchor);
        Require.positive("The length of Joint.axis", axis.length());
        Require.finite("Joint.angle", angle);
        Require.notNegative("Joint.length", length);
        Require.between("Joint.lower", lower, -UNLIMITED, Float.MAX_VALUE);
        Require.between("Joint.upper", upper, Math.max(lower, -Float.MAX_VALUE), UNLIMITED);
        boolean limited = lower != -UNLIMITED || upper != UNLIMITED;
        if (kind == Kind.HINGE && limited) {
            Require.between("The range of a hinge's limits, in radians,", upper - lower, 0, 2 * Angles.PI);
        }
        if (kind == Kind.WELD && (limited || motorForce != 0)) {
            throw new IllegalArgumentException("A weld has no limits and no motor. Use a hinge or a slider");
        }
        Require.finite("Joint.motorSpeed", motorSpeed);
        Require.between("Joint.motorForce", motorForce, 0, UNLIMITED);
        Require.notNegative("Joint.springFrequency", springFrequency);
        Require.notNegative("Joint.springDamping", springDamping);
    }

    /** Both turn freely around one point. */
    public static Joint hinge(Entity a, Entity b, Vec2 worldPoint) {
        return of(Kind.HINGE, a, b, worldPoint, worldPoint, Vec2.RIGHT);
    }

    /** A rod between a point on each. With limits it is a rope, and with a spring it stretches. */
    public static Joint distance(Entity a, Entity b, Vec2 worldPointOnA, Vec2 worldPointOnB) {
        return of(Kind.DISTANCE, a, b, worldPointOnA, worldPointOnB, Vec2.RIGHT);
    }

    /** {@code b} slides along an axis that is fixed to {@code a}, and does not turn against it. */
    public static Joint slider(Entity a, Entity b, Vec2 worldPoint, Vec2 worldAxis) {
        return of(Kind.SLIDER, a, b, worldPoint, worldPoint, worldAxis);
    }

    /** Both move as one. With a spring, the weld bends at the point. */
    public static Joint weld(Entity a, Entity b, Vec2 worldPoint) {
        return of(Kind.WELD, a, b, worldPoint, worldPoint, Vec2.RIGHT);
    }

    private static Joint of(Kind kind, Entity a, Entity b, Vec2 anchor, Vec2 otherAnchor, Vec2 axis) {
        return new Joint(kind, a, b, anchor, otherAnchor, axis, 0, 0, false, -UNLIMITED, UNLIMITED, 0, 0, 0, 0, false);
    }

    /** In radians for a hinge, and in world units otherwise. */
    public Joint withLimits(float lower, float upper) {
        return new Joint(
                kind,
                a,
                b,
                anchor,
                otherAnchor,
                axis,
                angle,
                length,
                isLocal,
                lower,
                upper,
                motorSpeed,
                motorForce,
                springFrequency,
                springDamping,
                isColliding);
    }

    /** A motor that keeps this speed against any load, in radians or world units per second. */
    public Joint withMotor(float speed) {
        return withMotor(speed, UNLIMITED);
    }

    /** A motor with a limited force, or torque for a hinge. With a speed of 0 it is a brake. */
    public Joint withMotor(float speed, float maxForce) {
        return new Joint(
                kind,
                a,
                b,
                anchor,
                otherAnchor,
                axis,
                angle,
                length,
                isLocal,
                lower,
                upper,
                speed,
                maxForce,
                springFrequency,
                springDamping,
                isColliding);
    }

    /** A spring that swings this many times a second. A damping ratio of 0 swings on, and 1 just stops it swinging. */
    public Joint withSpring(float frequency, float dampingRatio) {
        return new Joint(
                kind,
                a,
                b,
                anchor,
                otherAnchor,
                axis,
                angle,
                length,
                isLocal,
                lower,
                upper,
                motorSpeed,
                motorForce,
                frequency,
                dampingRatio,
                isColliding);
    }

    /** The length that a distance joint keeps, or that its spring returns to. */
    public Joint withLength(float length) {
        return new Joint(
                kind,
                a,
                b,
                anchor,
                otherAnchor,
                axis,
                angle,
                length,
                isLocal,
                lower,
                upper,
                motorSpeed,
                motorForce,
                springFrequency,
                springDamping,
                isColliding);
    }

    /** Lets the two ends collide with each other, which by default they do not. */
    public Joint colliding() {
        return new Joint(
                kind,
                a,
                b,
                anchor,
                otherAnchor,
                axis,
                angle,
                length,
                isLocal,
                lower,
                upper,
                motorSpeed,
                motorForce,
                springFrequency,
                springDamping,
                true);
    }

    /** Gives the joint in its ends' own coordinates, which the first step otherwise works out from where they are. */
    public Joint withLocalFrame(Vec2 anchor, Vec2 otherAnchor, Vec2 axis, float angle) {
        return new Joint(
                kind,
                a,
                b,
                anchor,
                otherAnchor,
                axis,
                angle,
                length,
                true,
                lower,
                upper,
                motorSpeed,
                motorForce,
                springFrequency,
                springDamping,
                isColliding);
    }
}
