package dev.mainspring.physics.plugin;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Gravity;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.plugin.Column;
import dev.mainspring.world.Parent;

/** The columns that physics reads and writes directly, so that a step builds no records. */
final class Fields {

    static final Column<float[]> X = Column.of(Transform.class, "x", float[].class);
    static final Column<float[]> Y = Column.of(Transform.class, "y", float[].class);
    static final Column<float[]> ROTATION = Column.of(Transform.class, "rotation", float[].class);
    static final Column<float[]> SCALE_X = Column.of(Transform.class, "scaleX", float[].class);
    static final Column<float[]> SCALE_Y = Column.of(Transform.class, "scaleY", float[].class);
    static final Column<int[]> TELEPORTS = Column.of(Transform.class, "teleports", int[].class);

    static final Column<long[]> PARENT = Column.of(Parent.class, "entity", long[].class);

    static final Column<float[]> GRAVITY_X = Column.of(Gravity.class, "x", float[].class);
    static final Column<float[]> GRAVITY_Y = Column.of(Gravity.class, "y", float[].class);

    static final Column<int[]> KIND = Column.of(RigidBody.class, "kind", int[].class);
    static final Column<float[]> VELOCITY_X = Column.of(RigidBody.class, "velocity.x", float[].class);
    static final Column<float[]> VELOCITY_Y = Column.of(RigidBody.class, "velocity.y", float[].class);
    static final Column<float[]> SPIN = Column.of(RigidBody.class, "spin", float[].class);
    static final Column<float[]> DAMPING = Column.of(RigidBody.class, "damping", float[].class);
    static final Column<float[]> SPIN_DAMPING = Column.of(RigidBody.class, "spinDamping", float[].class);
    static final Column<float[]> GRAVITY_SCALE = Column.of(RigidBody.class, "gravityScale", float[].class);
    static final Column<float[]> MASS = Column.of(RigidBody.class, "mass", float[].class);
    static final Column<boolean[]> IS_ROTATION_FIXED = Column.of(RigidBody.class, "isRotationFixed", boolean[].class);
    static final Column<boolean[]> IS_BULLET = Column.of(RigidBody.class, "isBullet", boolean[].class);
    static final Column<float[]> FORCE_X = Column.of(RigidBody.class, "force.x", float[].class);
    static final Column<float[]> FORCE_Y = Column.of(RigidBody.class, "force.y", float[].class);
    static final Column<float[]> TORQUE = Column.of(RigidBody.class, "torque", float[].class);
    static final Column<float[]> IMPULSE_X = Column.of(RigidBody.class, "impulse.x", float[].class);
    static final Column<float[]> IMPULSE_Y = Column.of(RigidBody.class, "impulse.y", float[].class);
    static final Column<float[]> SPIN_IMPULSE = Column.of(RigidBody.class, "spinImpulse", float[].class);
    static final Column<boolean[]> IS_ASLEEP = Column.of(RigidBody.class, "isAsleep", boolean[].class);

    static final Column<int[]> MODE = Column.of(Mover.class, "mode", int[].class);
    static final Column<float[]> MOVER_VELOCITY_X = Column.of(Mover.class, "velocity.x", float[].class);
    static final Column<float[]> MOVER_VELOCITY_Y = Column.of(Mover.class, "velocity.y", float[].class);
    static final Column<float[]> MOVER_GRAVITY_SCALE = Column.of(Mover.class, "gravityScale", float[].class);
    static final Column<float[]> MAX_SLOPE = Column.of(Mover.class, "maxSlope", float[].class);
    static final Column<float[]> STEP_HEIGHT = Column.of(Mover.class, "stepHeight", float[].class);
    static final Column<float[]> PUSH_FORCE = Column.of(Mover.class, "pushForce", float[].class);
    static final Column<boolean[]> IS_DROPPING = Column.of(Mover.class, "isDropping", boolean[].class);
    static final Column<long[]> FLOOR = Column.of(Mover.class, "surroundings.floor", long[].class);
    static final Column<float[]> FLOOR_NORMAL_X = Column.of(Mover.class, "surroundings.floorNormal.x", float[].class);
    static final Column<float[]> FLOOR_NORMAL_Y = Column.of(Mover.class, "surroundings.floorNormal.y", float[].class);
    static final Column<float[]> WALL_NORMAL_X = Column.of(Mover.class, "surroundings.wallNormal.x", float[].class);
    static final Column<float[]> WALL_NORMAL_Y = Column.of(Mover.class, "surroundings.wallNormal.y", float[].class);
    static final Column<boolean[]> IS_ON_CEILING = Column.of(Mover.class, "surroundings.isOnCeiling", boolean[].class);
    static final Column<boolean[]> IS_CRUSHED = Column.of(Mover.class, "surroundings.isCrushed", boolean[].class);

    private Fields() {}

    /** How a column holds a constant. */
    @SuppressWarnings("EnumOrdinal")
    static int code(Enum<?> constant) {
        return constant.ordinal() + 1;
    }
}
