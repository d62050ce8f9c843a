package dev.mainspring.physics.dynamics;

import dev.mainspring.physics.dynamics.PhysicsState.Items;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a {@link PhysicsState} from a world, and puts one into a world that matches the same components. */
public final class StateCopier {

    private static final Items NOTHING = new Items(new long[0], new float[0]);

    /** Of a world in which no step has run. */
    public static final PhysicsState EMPTY = new PhysicsState(NOTHING, NOTHING, NOTHING, NOTHING);

    private static final int TOUCHING = 4, PASSING = 8, POINTS = 3;

    /** Reads or writes one part of the state. */
    private record Cursor(LongBuffer longs, FloatBuffer floats) {

        Cursor(Items items) {
            this(LongBuffer.wrap(items.longs()), FloatBuffer.wrap(items.floats()));
        }

        Cursor(int count, int longsEach, int floatsEach) {
            this(LongBuffer.allocate(count * longsEach), FloatBuffer.allocate(count * floatsEach));
        }

        Items items() {
            return new Items(longs.array(), floats.array());
        }
    }

    private StateCopier() {}

    /**
     * Returns null if there is nothing to keep.
     *
     * @param joints restored joints that the world has yet to get, if any
     */
    public static @Nullable PhysicsState save(Dynamics world, @Nullable Items joints) {
        List<Body> bodies = new ArrayList<>();
        world.bodies.forEach(body -> {
            if (body.remembered) {
                bodies.add(body);
            }
        });
        PhysicsState state = new PhysicsState(
                saveBodies(bodies),
                saveMovers(bodies),
                saveContacts(world),
                joints != null ? joints : saveJoints(world));
        return isEmpty(state) ? null : state;
    }

    public static boolean isEmpty(PhysicsState state) {
        return state.bodies().longs().length
                        + state.contacts().longs().length
                        + state.joints().longs().length
                == 0;
    }

    private static Items saveBodies(List<Body> bodies) {
        Cursor out = new Cursor(bodies.size(), 4, 4);
        for (Body body : bodies) {
            out.longs.put(body.id).put(body.asleep ? 1 : 0).put(body.restPrint).put(body.pastTeleports);
            out.floats.put(body.restTime).put(body.pastX).put(body.pastY).put(body.pastAngle);
        }
        return out.items();
    }

    private static Items saveMovers(List<Body> bodies) {
        int standing = (int) bodies.stream()
                .filter(body -> body.mover != null && body.mover.floorBody != 0)
                .count();
        Cursor out = new Cursor(standing, 2, 2);
        for (Body body : bodies) {
            if (body.mover != null && body.mover.floorBody != 0) {
                out.longs.put(body.id).put(body.mover.floorBody);
                out.floats.put(body.mover.floorX).put(body.mover.floorY);
            }
        }
        return out.items();
    }

    private static Items saveContacts(Dynamics world) {
        List<Contact> contacts = contacts(world);
        contacts.removeIf(contact -> contact.points == 0 && !contact.touching);
        contacts.sort(Contact.ORDER);
        Cursor out = new Cursor(contacts.size(), 5, 3);
        for (Contact contact : contacts) {
            int flags = contact.points | (contact.touching ? TOUCHING : 0) | (contact.passing ? PASSING : 0);
            out.longs
                    .put(Body.idOf(contact.keyA))
                    .put(Body.idOf(contact.keyB))
                    .put(contact.part)
                    .put(flags)
                    .put(contact.print);
            out.floats.put(contact.impulse1).put(contact.impulse2).put(contact.frictionImpulse);
        }
        return out.items();
    }

    /** Orphans included. */
    private static List<Contact> contacts(Dynamics world) {
        List<Contact> contacts = new ArrayList<>();
        world.forEachContact(contacts::add);
        for (Bag<Contact> bag : List.of(world.contacts.active, world.contacts.arriving)) {
            for (int i = 0; i < bag.size(); i++) {
                if (bag.get(i).orphan) {
                    contacts.add(bag.get(i));
                }
            }
        }
        return contacts;
    }

    private static Items saveJoints(Dynamics world) {
        Bag<Link> links = world.links();
        Cursor out = new Cursor(links.size(), 1, Link.IMPULSES);
        for (int i = 0; i < links.size(); i++) {
            out.longs.put(links.get(i).id);
            out.floats.put(links.get(i).impulses);
        }
        return out.items();
    }

    /** Replaces everything but the joints' impulses. What the state has about an entity that is gone is left out. */
    public static void restore(Dynamics world, PhysicsState state) {
        world.bodies.forEach(body -> {
            if (body.remembered || body.kind != Body.Kind.STATIC || body.isOneWay()) {
                body.forget();
                world.touch(body);
            }
        });
        restoreBodies(world, new Cursor(state.bodies()));
        restoreMovers(world, new Cursor(state.movers()));
        world.contacts.dropOrphans();
        world.forEachContact(contact -> {
            contact.forget();
            world.contacts.activate(contact);
        });
        restoreContacts(world, new Cursor(state.contacts()));
        // At once, or a contact that loses its shape before the next step would be a second orphan of the same entities
        world.contacts.sortIn();
    }

    private static void restoreBodies(Dynamics world, Cursor in) {
        while (in.longs.hasRemaining()) {
            Body found = world.find(in.longs.get());
            Body body = found != null && found.physical ? found : new Body(0);
            body.remembered = true;
            body.asleep = in.longs.get() != 0;
            body.restPrint = in.longs.get();
            body.pastTeleports = (int) in.longs.get();
            body.restTime = in.floats.get();
            body.pastX = in.floats.get();
            body.pastY = in.floats.get();
            body.pastAngle = in.floats.get();
            if (body == found) {
                world.touch(body);
            }
        }
    }

    private static void restoreMovers(Dynamics world, Cursor in) {
        while (in.longs.hasRemaining()) {
            Body body = world.find(in.longs.get());
            MoverState mover = body != null && body.mover != null ? body.mover : new MoverState();
            mover.floorBody = in.longs.get();
            mover.floorX = in.floats.get();
            mover.floorY = in.floats.get();
        }
    }

    private static void restoreContacts(Dynamics world, Cursor in) {
        while (in.longs.hasRemaining()) {
            Contact orphan = world.contacts.obtain();
            orphan.reset(Body.keyOf(in.longs.get()), Body.keyOf(in.longs.get()), (int) in.longs.get());
            long flags = in.longs.get();
            orphan.points = (int) flags & POINTS;
            orphan.touching = (flags & TOUCHING) != 0;
            orphan.passing = (flags & PASSING) != 0;
            orphan.print = in.longs.get();
            orphan.impulse1 = in.floats.get();
            orphan.impulse2 = in.floats.get();
            orphan.frictionImpulse = in.floats.get();
            world.contacts.activate(orphan);
        }
    }

    public static void restoreJoints(Dynamics world, Items joints) {
        Bag<Link> links = world.links();
        int saved = 0;
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            while (saved < joints.longs().length && Body.keyOf(joints.longs()[saved]) < Body.keyOf(link.id)) {
                saved++;
            }
            Arrays.fill(link.impulses, 0);
            if (saved < joints.longs().length && joints.longs()[saved] == link.id) {
                System.arraycopy(joints.floats(), saved * Link.IMPULSES, link.impulses, 0, Link.IMPULSES);
            }
        }
    }
}
