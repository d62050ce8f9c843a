package dev.mainspring.physics.plugin;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.physics.dynamics.Bag;
import dev.mainspring.physics.dynamics.Body;
import dev.mainspring.physics.dynamics.MoverState;
import dev.mainspring.physics.dynamics.Placement;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Column;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies the results of a step into the components. It marks a component as changed only if it has changed. */
@SuppressWarnings("NullAway.Init") // open sets the arrays
final class BodyWriter {

    private static final Comparator<Node> PARENTS_FIRST = Comparator.comparingInt(BodyWriter::depth);

    private final Mirror mirror;
    private final Bag<Node> nested = new Bag<>(), parents = new Bag<>();

    /** The chunk that the arrays are from, which is mostly that of the next body too. */
    private @Nullable Chunk open;

    private float[] xs, ys, rotations, velocitiesX, velocitiesY, spins;
    private boolean[] asleep;

    /** The row that is being written, and whether the present component has changed. */
    private Chunk chunk;

    private int row;
    private boolean changed;

    BodyWriter(Mirror mirror) {
        this.mirror = mirror;
    }

    void write(Bag<Body> stepped) {
        open = null;
        for (int i = 0; i < stepped.size(); i++) {
            Node node = (Node) stepped.get(i);
            if (node.kind() != Body.Kind.STATIC) {
                write(node);
            }
        }
        // A child's transform is relative to where its parent is now
        nested.sort(PARENTS_FIRST);
        for (int i = 0; i < nested.size(); i++) {
            Node node = nested.get(i);
            Placement local = mirror.poses.inWorld(Objects.requireNonNull(node.parent).id);
            local.relate(node.x, node.y, node.angle);
            if (local.isFinite()) {
                select(node);
                writePose(node, local.x, local.y, local.angle);
            }
        }
        // Rounding may have moved them a little, and the components are what counts
        while (nested.size() > 0) {
            mirror.read(nested.removeLast());
        }
        while (parents.size() > 0) {
            mirror.readChildren(parents.removeLast());
        }
    }

    private void write(Node node) {
        select(node);
        if (node.mover != null) {
            writeMover(node, node.mover);
        } else {
            writeRigidBody(node);
        }
        if (node.hasMoved() && node.parent != null) {
            nested.add(node);
        } else if (node.hasMoved()) {
            writePose(node, node.x, node.y, node.angle);
            node.world.update(node.local);
            if (node.children.size() > 0) {
                parents.add(node);
            }
        }
    }

    private void select(Node node) {
        chunk = Objects.requireNonNull(node.chunk);
        row = mirror.poses.all.rowOf(node.id);
        if (chunk != open) {
            open = chunk;
            xs = chunk.write(Fields.X);
            ys = chunk.write(Fields.Y);
            rotations = chunk.write(Fields.ROTATION);
            if (node.mover == null) {
                velocitiesX = chunk.write(Fields.VELOCITY_X);
                velocitiesY = chunk.write(Fields.VELOCITY_Y);
                spins = chunk.write(Fields.SPIN);
                asleep = chunk.write(Fields.IS_ASLEEP);
            }
        }
    }

    private void writePose(Node node, float x, float y, float angle) {
        xs[row] = x;
        ys[row] = y;
        // A mover never turns, and its own rotation must not pick up rounding errors from its parent's
        rotations[row] = node.mover != null ? rotations[row] : angle;
        node.local.set(x, y, rotations[row], node.local.scaleX, node.local.scaleY);
        chunk.markChanged(Transform.class, row);
    }

    private void writeRigidBody(Node node) {
        changed = node.pushed;
        put(velocitiesX, node.velocityX);
        put(velocitiesY, node.velocityY);
        put(spins, node.spin);
        put(asleep, node.isAsleep());
        if (node.pushed) {
            node.pushed = false;
            put(Fields.FORCE_X, 0);
            put(Fields.FORCE_Y, 0);
            put(Fields.TORQUE, 0);
            put(Fields.IMPULSE_X, 0);
            put(Fields.IMPULSE_Y, 0);
            put(Fields.SPIN_IMPULSE, 0);
        }
        if (changed) {
            chunk.markChanged(RigidBody.class, row);
        }
    }

    private void writeMover(Node node, MoverState mover) {
        long[] floors = chunk.write(Fields.FLOOR);
        changed = floors[row] != mover.floorEntity;
        floors[row] = mover.floorEntity;
        put(Fields.MOVER_VELOCITY_X, node.velocityX);
        put(Fields.MOVER_VELOCITY_Y, node.velocityY);
        put(Fields.FLOOR_NORMAL_X, mover.floorNormalX);
        put(Fields.FLOOR_NORMAL_Y, mover.floorNormalY);
        put(Fields.WALL_NORMAL_X, mover.wallNormalX);
        put(Fields.WALL_NORMAL_Y, mover.wallNormalY);
        put(chunk.write(Fields.IS_DROPPING), mover.dropping);
        put(chunk.write(Fields.IS_ON_CEILING), mover.onCeiling);
        put(chunk.write(Fields.IS_CRUSHED), mover.crushed);
        if (changed) {
            chunk.markChanged(Mover.class, row);
        }
    }

    private void put(Column<float[]> column, float value) {
        put(chunk.write(column), value);
    }

    private void put(float[] column, float value) {
        changed |= !Placement.same(column[row], value);
        column[row] = value;
    }

    private void put(boolean[] column, boolean value) {
        changed |= column[row] != value;
        column[row] = value;
    }

    private static int depth(Node node) {
        return node.parent == null ? 0 : 1 + depth(node.parent);
    }
}
