package dev.mainspring.physics.plugin;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.physics.dynamics.Body;
import dev.mainspring.physics.dynamics.MoverState;
import dev.mainspring.plugin.Chunk;

/** Copies an entity's {@link RigidBody} or {@link Mover} into its body. */
final class BodyReader {

    private BodyReader() {}

    static Body.Kind kindOf(Chunk chunk, int row) {
        if (chunk.has(RigidBody.class)) {
            return chunk.read(Fields.KIND)[row] == Fields.code(RigidBody.Kind.KINEMATIC)
                    ? Body.Kind.KINEMATIC
                    : Body.Kind.DYNAMIC;
        }
        return chunk.has(Mover.class) ? Body.Kind.MOVER : Body.Kind.STATIC;
    }

    static void read(Node node, Chunk chunk, int row) {
        node.teleports = chunk.has(Transform.class) ? chunk.read(Fields.TELEPORTS)[row] : 0;
        if (chunk.has(RigidBody.class)) {
            node.mover = null;
            readRigidBody(node, chunk, row);
            return;
        }
        node.velocityX = node.velocityY = node.spin = node.givenMass = 0;
        node.forceX = node.forceY = node.torque = node.impulseX = node.impulseY = node.spinImpulse = 0;
        node.mover = !chunk.has(Mover.class) ? null : node.mover != null ? node.mover : new MoverState();
        if (node.mover != null) {
            readMover(node, node.mover, chunk, row);
        }
    }

    private static void readRigidBody(Node node, Chunk chunk, int row) {
        node.velocityX = chunk.read(Fields.VELOCITY_X)[row];
        node.velocityY = chunk.read(Fields.VELOCITY_Y)[row];
        node.spin = chunk.read(Fields.SPIN)[row];
        node.damping = chunk.read(Fields.DAMPING)[row];
        node.spinDamping = chunk.read(Fields.SPIN_DAMPING)[row];
        node.gravityScale = chunk.read(Fields.GRAVITY_SCALE)[row];
        node.givenMass = chunk.read(Fields.MASS)[row];
        node.rotationFixed = chunk.read(Fields.IS_ROTATION_FIXED)[row];
        node.bullet = chunk.read(Fields.IS_BULLET)[row];
        node.forceX = chunk.read(Fields.FORCE_X)[row];
        node.forceY = chunk.read(Fields.FORCE_Y)[row];
        node.torque = chunk.read(Fields.TORQUE)[row];
        node.impulseX = chunk.read(Fields.IMPULSE_X)[row];
        node.impulseY = chunk.read(Fields.IMPULSE_Y)[row];
        node.spinImpulse = chunk.read(Fields.SPIN_IMPULSE)[row];
        node.pushed = node.forceX != 0
                || node.forceY != 0
                || node.torque != 0
                || node.impulseX != 0
                || node.impulseY != 0
                || node.spinImpulse != 0;
    }

    private static void readMover(Node node, MoverState mover, Chunk chunk, int row) {
        node.velocityX = chunk.read(Fields.MOVER_VELOCITY_X)[row];
        node.velocityY = chunk.read(Fields.MOVER_VELOCITY_Y)[row];
        node.gravityScale = chunk.read(Fields.MOVER_GRAVITY_SCALE)[row];
        mover.walking = chunk.read(Fields.MODE)[row] != Fields.code(Mover.Mode.FLOATING);
        mover.maxSlope = chunk.read(Fields.MAX_SLOPE)[row];
        mover.stepHeight = chunk.read(Fields.STEP_HEIGHT)[row];
        mover.pushForce = chunk.read(Fields.PUSH_FORCE)[row];
        mover.dropping = chunk.read(Fields.IS_DROPPING)[row];
        mover.crushed = chunk.read(Fields.IS_CRUSHED)[row];
    }
}
