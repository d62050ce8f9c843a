package dev.mainspring.physics;

import dev.mainspring.math.Vec2;
import dev.mainspring.scene.Alias;
import dev.mainspring.world.EntityComponent;

/**
 * Has the physics step move an entity. Lengths are in world units, times in seconds, masses in kilograms, and angles in
 * radians, counter-clockwise. Forces and impulses add up until the next step, which uses and clears them.
 *
 * @param velocity of the centre of mass
 * @param mass 0 to take it from the colliders' areas and densities
 * @param isAsleep written by the step. A sleeping body wakes by itself when it is changed or disturbed
 */
public record RigidBody(
        Kind kind,
        Vec2 velocity,
        float spin,
        float damping,
        float spinDamping,
        float gravityScale,
        float mass,
        @Alias("fixedRotation") boolean isRotationFixed,
        @Alias("bullet") boolean isBullet,
        Vec2 force,
        float torque,
        Vec2 impulse,
        float spinImpulse,
        boolean isAsleep)
        implements EntityComponent {

    public enum Kind {
        DYNAMIC,
        KINEMATIC
    }

    /** Gives the fields that a scene leaves out. */
    public static final RigidBody DEFAULT = dynamic();

    public RigidBody {
        Require.finite("RigidBody.velocity", velocity);
        Require.finite("RigidBody.spin", spin);
        Require.notNegative("RigidBody.damping", damping);
        Require.notNegative("RigidBody.spinDamping", spinDamping);
        Require.finite("RigidBody.gravityScale", gravityScale);
        Require.notNegative("RigidBody.mass", mass);
        Require.finite("RigidBody.force", force);
        Require.finite("RigidBody.torque", torque);
        Require.finite("RigidBody.impulse", impulse);
        Require.finite("RigidBody.spinImpulse", spinImpulse);
    }

    /** A body that gravity, forces, contacts and joints move. */
    public static RigidBody dynamic() {
        return of(Kind.DYNAMIC);
    }

    /** A body that keeps the velocity and spin that you give it, and pushes dynamic bodies out of its way. */
    public static RigidBody kinematic() {
        return of(Kind.KINEMATIC);
    }

    private static RigidBody of(Kind kind) {
        return new RigidBody(kind, Vec2.ZERO, 0, 0, 0, 1, 0, false, false, Vec2.ZERO, 0, Vec2.ZERO, 0, false);
    }

    public RigidBody withVelocity(Vec2 velocity) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    public RigidBody withSpin(float spin) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** Slows it as air would: after a second, e to the power of minus this is left of its velocity. */
    public RigidBody withDamping(float damping) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** The same for its spin. */
    public RigidBody withSpinDamping(float spinDamping) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    public RigidBody withGravityScale(float gravityScale) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** Replaces the total that the densities give. They still decide how the mass is spread. */
    public RigidBody withMass(float mass) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** Keeps the step from turning it. */
    public RigidBody withFixedRotation() {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                true,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** Keeps it from passing through dynamic bodies at speed, as well as through all others. This costs time. */
    public RigidBody asBullet() {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                true,
                force,
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** Pushes at the centre of mass for the length of the next step. */
    public RigidBody withForce(Vec2 more) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force.plus(more),
                torque,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** Pushes at a point that is this far from the centre of mass, along the world's axes. */
    public RigidBody withForce(Vec2 more, Vec2 offset) {
        return withForce(more).withTorque(offset.cross(more));
    }

    public RigidBody withTorque(float more) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque + more,
                impulse,
                spinImpulse,
                isAsleep);
    }

    /** A kick at the centre of mass: the next step adds the impulse, divided by the mass, to the velocity. */
    public RigidBody withImpulse(Vec2 more) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse.plus(more),
                spinImpulse,
                isAsleep);
    }

    /** A kick at a point that is this far from the centre of mass, along the world's axes. */
    public RigidBody withImpulse(Vec2 more, Vec2 offset) {
        return withImpulse(more).withSpinImpulse(offset.cross(more));
    }

    public RigidBody withSpinImpulse(float more) {
        return new RigidBody(
                kind,
                velocity,
                spin,
                damping,
                spinDamping,
                gravityScale,
                mass,
                isRotationFixed,
                isBullet,
                force,
                torque,
                impulse,
                spinImpulse + more,
                isAsleep);
    }
}
