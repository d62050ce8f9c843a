package dev.mainspring.physics.plugin;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.physics.dynamics.Placement;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Columns;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import java.util.Arrays;

/** Works out where entities are, from their own and their ancestors' transforms. Each result lasts until the next call. */
final class Poses {

    /** Every chunk of the world. */
    final Columns all;

    private final Placement result = new Placement(), local = new Placement();
    private long[] line = new long[8];

    Poses(World world) {
        all = Columns.of(world);
    }

    /** The id of the entity's parent, or 0. */
    long parentOf(long id) {
        Chunk chunk = all.chunkOf(id);
        return chunk != null && chunk.has(Parent.class) ? chunk.read(Fields.PARENT)[all.rowOf(id)] : 0;
    }

    /** The nearest of the entity and its ancestors that has a body or a mover, or else the entity itself. */
    long ownerOf(long id) {
        for (long at = id; at != 0; at = parentOf(at)) {
            Chunk chunk = all.chunkOf(at);
            if (chunk != null && (chunk.has(RigidBody.class) || chunk.has(Mover.class))) {
                return at;
            }
        }
        return id;
    }

    /** The entity's own transform. An entity without one is where its parent is. */
    Placement local(long id) {
        Chunk chunk = all.chunkOf(id);
        if (chunk == null || !chunk.has(Transform.class)) {
            return local.set(0, 0, 0, 1, 1);
        }
        int row = all.rowOf(id);
        return local.set(
                chunk.read(Fields.X)[row],
                chunk.read(Fields.Y)[row],
                chunk.read(Fields.ROTATION)[row],
                chunk.read(Fields.SCALE_X)[row],
                chunk.read(Fields.SCALE_Y)[row]);
    }

    Placement inWorld(long id) {
        return within(id, 0);
    }

    /**
     * Where the entity is if an ancestor, or the entity itself, is taken to be unrotated at the origin. It still has that
     * ancestor's scale. This is how a collider lies in its body, wherever the body is.
     */
    Placement within(long id, long ancestor) {
        int depth = 0;
        for (long at = id; at != 0; at = parentOf(at)) {
            line = depth < line.length ? line : Arrays.copyOf(line, 2 * depth);
            line[depth++] = at;
        }
        for (int i = depth - 1; i >= 0; i--) {
            if (i == depth - 1) {
                result.update(local(line[i]));
            } else {
                result.descend(local(line[i]));
            }
            if (line[i] == ancestor) {
                result.set(0, 0, 0, result.scaleX, result.scaleY);
            }
        }
        return result;
    }
}
