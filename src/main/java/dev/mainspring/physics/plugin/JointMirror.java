package dev.mainspring.physics.plugin;

import dev.mainspring.math.Angles;
import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Joint;
import dev.mainspring.physics.dynamics.Bag;
import dev.mainspring.physics.dynamics.Body;
import dev.mainspring.physics.dynamics.Dynamics;
import dev.mainspring.physics.dynamics.EntityTable;
import dev.mainspring.physics.dynamics.Link;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps the links equal to the {@link Joint} components. It changes the world, so only the step updates it. */
final class JointMirror {

    private final World world;
    private final Dynamics dynamics;
    private final EntityTable<Link> links = new EntityTable<>();

    /** The ids of the joints' entities that are to be read. */
    private long[] changed = new long[0];

    private int count;

    JointMirror(World world, Dynamics dynamics) {
        this.world = world;
        this.dynamics = dynamics;
    }

    void noteChange(long id) {
        changed = count < changed.length ? changed : Arrays.copyOf(changed, 2 * count + 4);
        changed[count++] = id;
    }

    /** Returns whether it has despawned any entity. */
    boolean update(Mirror mirror) {
        Bag<Link> all = dynamics.links();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).a.removed || all.get(i).b.removed) {
                noteChange(all.get(i).id);
            }
        }
        // The order of despawning decides the order of rows, and which ids are used next
        Arrays.sort(changed, 0, count);
        boolean despawned = false;
        for (int i = 0; i < count; i++) {
            if ((i == 0 || changed[i] != changed[i - 1]) && !read(changed[i], mirror)) {
                world.despawn(Entity.of(changed[i]));
                despawned = true;
            }
        }
        count = 0;
        return despawned;
    }

    /** Returns false if the joint has lost an end. */
    private boolean read(long id, Mirror mirror) {
        Link old = links.atIndexOf(id);
        Joint joint = world.find(Entity.of(id), Joint.class).orElse(null);
        Body a = joint == null ? null : end(joint.a(), mirror), b = joint == null ? null : end(joint.b(), mirror);
        boolean whole = a != null && b != null;
        if (old != null && (old.id == id ? !whole : whole)) {
            dynamics.remove(old);
            links.put(id, null);
            old = null;
        }
        if (joint == null || a == null || b == null) {
            return joint == null;
        }
        if (!joint.isLocal()) {
            joint = localized(joint, a, b);
            world.insert(Entity.of(id), joint);
        }
        links.put(id, dynamics.setJoint(id, old, a, b, joint));
        return true;
    }

    private @Nullable Body end(Entity entity, Mirror mirror) {
        if (entity.equals(Entity.NONE)) {
            return dynamics.ground;
        }
        Node node = mirror.node(entity.id());
        if (node != null) {
            mirror.keepPolling(node);
        }
        return node;
    }

    private static Joint localized(Joint joint, Body a, Body b) {
        boolean spans = joint.kind() == Joint.Kind.DISTANCE;
        Vec2 onB = spans ? joint.otherAnchor() : joint.anchor();
        return joint.withLength(spans && joint.length() == 0 ? joint.anchor().distanceTo(onB) : joint.length())
                .withLocalFrame(
                        inside(a, joint.anchor()),
                        inside(b, onB),
                        joint.axis().normalized().rotated(-a.angle),
                        Angles.wrap(b.angle - a.angle));
    }

    private static Vec2 inside(Body body, Vec2 worldPoint) {
        return worldPoint.plus(-body.x, -body.y).rotated(-body.angle);
    }
}
