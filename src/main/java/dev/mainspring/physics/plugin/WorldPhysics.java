package dev.mainspring.physics.plugin;

import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Gravity;
import dev.mainspring.physics.dynamics.ContactListener;
import dev.mainspring.physics.dynamics.Dynamics;
import dev.mainspring.physics.dynamics.PhysicsState;
import dev.mainspring.physics.dynamics.Scale;
import dev.mainspring.physics.dynamics.StateCopier;
import dev.mainspring.physics.dynamics.Stepper;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.World;
import org.jspecify.annotations.Nullable;

/** The physics of one world: reads the components, steps, and writes them back. */
final class WorldPhysics {

    final Dynamics dynamics;
    private final Vec2 usualGravity;
    private final Columns gravities;
    private final Stepper stepper;
    private final Mirror mirror;
    private final JointMirror joints;
    private final BodyWriter writer;

    /**
     * A restored state waits for the next {@link #update}, and its joints for the next step. The original run reads the
     * components only at those moments too, so both runs see the same changes at the same time.
     */
    private @Nullable PhysicsState restored = StateCopier.EMPTY;

    private PhysicsState.@Nullable Items restoredJoints;

    WorldPhysics(World world, PhysicsSettings settings) {
        dynamics = new Dynamics(new Scale(settings.unitsPerMetre()));
        usualGravity = settings.gravity();
        gravities = Columns.of(world, Gravity.class);
        stepper = new Stepper(dynamics, settings.sleep(), settings.subStepRate());
        joints = new JointMirror(world, dynamics);
        mirror = new Mirror(world, dynamics, joints::noteChange);
        writer = new BodyWriter(mirror);
    }

    /** Brings the shapes up to date with the components. */
    void update(boolean stepping) {
        mirror.update(restored != null, stepping);
        if (restored != null) {
            StateCopier.restore(dynamics, restored);
            restoredJoints = restored.joints();
            restored = null;
        }
    }

    void step(float seconds, ContactListener listener) {
        update(true);
        while (joints.update(mirror)) {
            update(true);
        }
        if (restoredJoints != null) {
            StateCopier.restoreJoints(dynamics, restoredJoints);
            restoredJoints = null;
        }
        readGravity();
        stepper.step(seconds, listener);
        writer.write(stepper.stepped);
        stepper.finish();
    }

    private void readGravity() {
        float x = usualGravity.x(), y = usualGravity.y();
        int found = 0;
        for (int i = 0; i < gravities.count(); i++) {
            Chunk chunk = gravities.get(i);
            found += chunk.size();
            if (chunk.size() > 0) {
                x = chunk.read(Fields.GRAVITY_X)[0];
                y = chunk.read(Fields.GRAVITY_Y)[0];
            }
        }
        if (found > 1) {
            throw new IllegalStateException(
                    "%d entities have a Gravity, and a world can have only one. Change the one that it has, or use RigidBody.withGravityScale"
                            .formatted(found));
        }
        dynamics.setGravity(x, y);
    }

    @Nullable
    PhysicsState save() {
        if (restored != null) {
            return StateCopier.isEmpty(restored) ? null : restored;
        }
        return StateCopier.save(dynamics, restoredJoints);
    }

    void restore(@Nullable PhysicsState state) {
        restored = state != null ? state : StateCopier.EMPTY;
    }
}
