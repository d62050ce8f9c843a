package dev.mainspring.physics;

import dev.mainspring.math.Angles;
import dev.mainspring.math.Vec2;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;

/**
 * Makes an entity with a {@link Collider} a character. Each step moves it by its velocity, as far as walls allow, and
 * removes the part of the velocity that they stopped. Nothing knocks it over. Up is against gravity.
 *
 * @param velocity in world units per second, relative to the platform that it rides
 * @param maxSlope the steepest floor, in radians. Anything steeper is a wall
 * @param stepHeight in world units, or {@link #QUARTER_OF_HEIGHT}
 * @param isDropping whether the next step takes it down through one-way platforms
 * @param surroundings written by the step
 */
public record Mover(
        Mode mode,
        Vec2 velocity,
        float gravityScale,
        float maxSlope,
        float stepHeight,
        float pushForce,
        boolean isDropping,
        Surroundings surroundings)
        implements EntityComponent {

    public enum Mode {
        WALKING,
        FLOATING
    }

    /**
     * What the mover met in the last step. A normal points from the surface to the mover, and is zero if it met no such
     * surface.
     *
     * @param floor the entity whose collider it stands on, or {@link Entity#NONE}
     */
    public record Surroundings(
            Entity floor, Vec2 floorNormal, Vec2 wallNormal, boolean isOnCeiling, boolean isCrushed) {}

    /** The default step height. */
    public static final float QUARTER_OF_HEIGHT = -1;

    /** Gives the fields that a scene leaves out. */
    public static final Mover DEFAULT = walking();

    public Mover {
        Require.finite("Mover.velocity", velocity);
        Require.finite("Mover.gravityScale", gravityScale);
        Require.between("Mover.maxSlope, in radians,", maxSlope, 0, 1.5f);
        Require.notNegative("Mover.stepHeight", stepHeight == QUARTER_OF_HEIGHT ? 0 : stepHeight);
        Require.between("Mover.pushForce", pushForce, 0, Float.POSITIVE_INFINITY);
    }

    /** For side views: it falls, and has floors, walls and ceilings. */
    public static Mover walking() {
        return of(Mode.WALKING);
    }

    /** For top-down games: it ignores gravity, and every surface is a wall. */
    public static Mover floating() {
        return of(Mode.FLOATING);
    }

    private static Mover of(Mode mode) {
        Surroundings nothing = new Surroundings(Entity.NONE, Vec2.ZERO, Vec2.ZERO, false, false);
        return new Mover(
                mode, Vec2.ZERO, 1, Angles.PI * 50 / 180, QUARTER_OF_HEIGHT, Float.POSITIVE_INFINITY, false, nothing);
    }

    public Mover withVelocity(Vec2 velocity) {
        return new Mover(mode, velocity, gravityScale, maxSlope, stepHeight, pushForce, isDropping, surroundings);
    }

    public Mover withGravityScale(float gravityScale) {
        return new Mover(mode, velocity, gravityScale, maxSlope, stepHeight, pushForce, isDropping, surroundings);
    }

    /** In radians. The default is 50 degrees. */
    public Mover withMaxSlope(float maxSlope) {
        return new Mover(mode, velocity, gravityScale, maxSlope, stepHeight, pushForce, isDropping, surroundings);
    }

    /** The highest step that it walks up or down without leaving the ground. */
    public Mover withStepHeight(float stepHeight) {
        return new Mover(mode, velocity, gravityScale, maxSlope, stepHeight, pushForce, isDropping, surroundings);
    }

    /** Limits how hard it pushes dynamic bodies. By default it moves any of them at its own speed. */
    public Mover withPushForce(float pushForce) {
        return new Mover(mode, velocity, gravityScale, maxSlope, stepHeight, pushForce, isDropping, surroundings);
    }

    /** Falls through the one-way platform that it stands on. */
    public Mover droppingThrough() {
        return new Mover(mode, velocity, gravityScale, maxSlope, stepHeight, pushForce, true, surroundings);
    }

    public boolean isOnFloor() {
        return surroundings.floor.id() != Entity.NONE.id();
    }

    /** Whether it moved against a wall in the last step. */
    public boolean isOnWall() {
        return surroundings.wallNormal.lengthSquared() > 0;
    }

    /** Whether it moved against a ceiling in the last step. */
    public boolean isOnCeiling() {
        return surroundings.isOnCeiling;
    }

    /** Whether something has moved into it, and it has no room to give way. */
    public boolean isCrushed() {
        return surroundings.isCrushed;
    }

    /** The entity whose collider it stands on, or {@link Entity#NONE}. */
    public Entity floor() {
        return surroundings.floor;
    }

    public Vec2 floorNormal() {
        return surroundings.floorNormal;
    }

    /** Points away from the wall, so it is the way of a wall jump. */
    public Vec2 wallNormal() {
        return surroundings.wallNormal;
    }
}
