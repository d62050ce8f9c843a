package dev.mainspring.physics.plugin;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.Collider;
import dev.mainspring.physics.Joint;
import dev.mainspring.physics.Mover;
import dev.mainspring.physics.RigidBody;
import dev.mainspring.physics.dynamics.Bag;
import dev.mainspring.physics.dynamics.Body;
import dev.mainspring.physics.dynamics.Dynamics;
import dev.mainspring.physics.dynamics.Placement;
import dev.mainspring.plugin.Changes;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.plugin.Onlooker;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the bodies and shapes equal to the components. Reading an entity again is always harmless, and the order in which
 * entities are read does not matter.
 */
final class Mirror {

    private static final List<Class<? extends EntityComponent>> BODY_PARTS =
            List.of(Transform.class, Parent.class, Collider.class, RigidBody.class, Mover.class);

    final Poses poses;

    private final Changes changes;
    private final World world;
    private final Dynamics dynamics;
    private final Onlooker onlooker;
    private final LongConsumer onJointChange;
    private final Bag<ChunkWatch> watches = new Bag<>(), jointWatches = new Bag<>();
    private final LongConsumer read = this::read;

    /** Ancestors of mirrored entities and ends of joints, which may have no component that is watched. */
    private final Bag<Node> polled = new Bag<>();

    private final Bag<Node> idle = new Bag<>();
    private int knownChunks;
    private boolean everything;

    Mirror(World world, Dynamics dynamics, LongConsumer onJointChange) {
        this.world = world;
        this.dynamics = dynamics;
        this.onJointChange = onJointChange;
        poses = new Poses(world);
        changes = Changes.of(
                world,
                "mainspringPhysics",
                Transform.class,
                Parent.class,
                Collider.class,
                RigidBody.class,
                Mover.class,
                Joint.class);
        onlooker = Onlooker.of(world, changes);
    }

    /**
     * @param restored whether the world was replaced since the last call
     * @param stepping whether the caller is the step, whose own writes need not be read back
     */
    void update(boolean restored, boolean stepping) {
        everything = restored;
        watchNewChunks();
        if (stepping) {
            changes.begin();
        } else {
            onlooker.begin();
        }
        for (int i = 0; i < watches.size(); i++) {
            watches.get(i).look(changes, everything, read);
        }
        for (int i = 0; i < jointWatches.size(); i++) {
            jointWatches.get(i).look(changes, everything, onJointChange);
        }
        poll();
        dropIdle();
        everything = false;
    }

    private void watchNewChunks() {
        int count = poses.all.count();
        for (int i = 0; knownChunks < count && i < count; i++) {
            Chunk chunk = poses.all.get(i);
            if (chunk.number() >= knownChunks && isPhysical(chunk)) {
                watches.add(new ChunkWatch(chunk, BODY_PARTS));
            }
            if (chunk.number() >= knownChunks && chunk.has(Joint.class)) {
                jointWatches.add(new ChunkWatch(chunk, List.of(Joint.class)));
            }
        }
        knownChunks = count;
    }

    private static boolean isPhysical(Chunk chunk) {
        return chunk.has(Collider.class) || chunk.has(RigidBody.class) || chunk.has(Mover.class);
    }

    private void poll() {
        for (int i = polled.size() - 1; i >= 0; i--) {
            Node node = polled.get(i);
            if (node.removed || node.physical || node.children.size() + node.links.size() == 0) {
                node.polled = false;
                polled.removeAt(i);
                idle.add(node);
            } else {
                read(node);
            }
        }
    }

    private void dropIdle() {
        while (idle.size() > 0) {
            Node node = idle.removeLast();
            if (!node.removed && !node.physical) {
                if (node.children.size() + node.links.size() == 0) {
                    drop(node);
                } else {
                    keepPolling(node);
                }
            }
        }
    }

    void keepPolling(Node node) {
        if (!node.polled && !node.physical) {
            node.polled = true;
            polled.add(node);
        }
    }

    /** The entity's node, which is made if there is none. Null if the entity is dead. */
    @Nullable
    Node node(long id) {
        Node node = (Node) dynamics.find(id);
        if (node == null && poses.all.chunkOf(id) != null) {
            if (dynamics.atIndexOf(id) instanceof Node earlier) {
                drop(earlier);
            }
            node = new Node(id);
            dynamics.add(node);
            read(node);
        }
        return node;
    }

    private void read(long id) {
        if (dynamics.find(id) instanceof Node node) {
            read(node);
        } else {
            node(id);
        }
    }

    void read(Node node) {
        if (node.removed) {
            return;
        }
        Chunk chunk = poses.all.chunkOf(node.id);
        if (chunk == null) {
            drop(node);
            return;
        }
        int row = poses.all.rowOf(node.id);
        boolean restructured = chunk != node.chunk;
        if (restructured) {
            node.chunk = chunk;
            takeComponents(node, chunk);
        }
        boolean reparented = takeParent(node);
        boolean moved = takePose(node);
        int teleports = node.teleports;
        BodyReader.read(node, chunk, row);
        dynamics.setKind(node, BodyReader.kindOf(chunk, row));
        if (node.kind() != Body.Kind.STATIC || node.teleports != teleports) {
            dynamics.touch(node);
        }
        takeCollider(node, chunk, row, restructured);
        if (moved || restructured || reparented) {
            readChildren(node);
        }
    }

    /** From the end, since a child that has left takes itself out of the list. */
    void readChildren(Node node) {
        for (int i = node.children.size() - 1; i >= 0; i--) {
            if (i < node.children.size()) {
                read(node.children.get(i));
            }
        }
    }

    private void takeComponents(Node node, Chunk chunk) {
        boolean mover = chunk.has(Mover.class), rigid = chunk.has(RigidBody.class);
        if (mover && rigid) {
            throw new IllegalStateException(
                    "%s has both a Mover and a RigidBody. Remove one of them".formatted(Entity.of(node.id)));
        }
        if ((mover || rigid) && !chunk.has(Transform.class)) {
            throw new IllegalStateException("%s has a %s but no Transform. Spawn it with Transform.at(x, y)"
                    .formatted(Entity.of(node.id), mover ? "Mover" : "RigidBody"));
        }
        node.physical = isPhysical(chunk);
        if (!node.physical) {
            node.forget();
            idle.add(node);
        }
    }

    private boolean takeParent(Node node) {
        long parent = poses.parentOf(node.id);
        if (parent == (node.parent == null ? 0 : node.parent.id)) {
            return false;
        }
        Node newParent = parent == 0 ? null : node(parent);
        node.setParent(newParent);
        if (newParent != null) {
            keepPolling(newParent);
        }
        return true;
    }

    private boolean takePose(Node node) {
        Placement pose = poses.inWorld(node.id);
        if (!pose.isFinite()) {
            throw new IllegalStateException(
                    "The Transform of %s, or of one of its ancestors, has a value that is not finite. Physics cannot place it"
                            .formatted(Entity.of(node.id)));
        }
        boolean changed = node.world.update(pose);
        if (node.hasMoved()) {
            dynamics.move(node, node.world.x, node.world.y, node.world.angle);
        }
        // If an ancestor has changed too, it may be in the same place in the world and yet lie differently in its body
        return node.local.update(poses.local(node.id)) || changed;
    }

    private void takeCollider(Node node, Chunk chunk, int row, boolean restructured) {
        Collider collider = node.madeFrom;
        if (!chunk.has(Collider.class)) {
            dynamics.clearCollider(node);
            node.madeFrom = null;
            return;
        }
        if (collider == null || everything || restructured || changes.isChanged(chunk, Collider.class, row)) {
            collider = world.get(Entity.of(node.id), Collider.class);
        }
        Node owner = node.parent == null ? node : Objects.requireNonNull(node(poses.ownerOf(node.id)));
        boolean shifted = node.inOwner.update(poses.within(node.id, owner.id));
        if (shifted || owner != node.owner || !collider.equals(node.madeFrom)) {
            node.madeFrom = collider;
            node.owner = owner;
            dynamics.setCollider(node, owner, collider, node.inOwner);
        }
    }

    private void drop(Node node) {
        if (!node.removed) {
            node.setParent(null);
            dynamics.remove(node);
            readChildren(node);
        }
    }
}
