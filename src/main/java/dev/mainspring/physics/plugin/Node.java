package dev.mainspring.physics.plugin;

import dev.mainspring.physics.Collider;
import dev.mainspring.physics.dynamics.Bag;
import dev.mainspring.physics.dynamics.Body;
import dev.mainspring.physics.dynamics.Placement;
import dev.mainspring.plugin.Chunk;
import org.jspecify.annotations.Nullable;

/** A body, with what the {@link Mirror} last read of its entity. */
final class Node extends Body {

    @Nullable
    Chunk chunk;

    @Nullable
    Node parent;

    int indexInParent;

    /** Only those that are mirrored. */
    final Bag<Node> children = new Bag<>();

    /** The entity's own transform, and its place in the world. */
    final Placement local = new Placement(), world = new Placement();

    /** What its shapes were made from: the collider, the body that they move with, and how they lie in it. */
    @Nullable
    Collider madeFrom;

    @Nullable
    Node owner;

    final Placement inOwner = new Placement();

    /** Whether its component has a force or an impulse in it, which the step must clear. */
    boolean pushed;

    boolean polled;

    Node(long id) {
        super(id);
    }

    /** Whether the body is somewhere else than its entity was. */
    boolean hasMoved() {
        return !Placement.same(x, world.x) || !Placement.same(y, world.y) || !Placement.same(angle, world.angle);
    }

    void setParent(@Nullable Node newParent) {
        if (parent != null) {
            parent.children.removeAt(indexInParent).indexInParent = indexInParent;
        }
        parent = newParent;
        indexInParent = newParent == null ? 0 : newParent.children.add(this);
    }
}
