package dev.mainspring.physics.dynamics;

import static dev.mainspring.physics.dynamics.Motions.DX;
import static dev.mainspring.physics.dynamics.Motions.DY;
import static dev.mainspring.physics.dynamics.Motions.SPIN;
import static dev.mainspring.physics.dynamics.Motions.TURN;
import static dev.mainspring.physics.dynamics.Motions.VX;
import static dev.mainspring.physics.dynamics.Motions.VY;

import dev.mainspring.physics.geometry.Gap;

/** One physics step, from the changes that were made before it to the contacts that it reports. */
public final class Stepper {

    /** A moving shape's box in the tree has room for this many steps at its present velocity. */
    private static final float STEPS_AHEAD = 3;

    /** The bodies whose components the step may have changed. */
    public final Bag<Body> stepped = new Bag<>();

    private final Dynamics world;
    private final Scale scale;
    private final boolean sleep;
    private final Contacts contacts;
    private final Islands islands;
    private final Solver solver;
    private final FastBodies fastBodies;
    private final Movers movers;
    private final MassSum massSum;
    private final Gap gap = new Gap();
    private final Bag<Body> fast = new Bag<>(), bullets = new Bag<>();

    public Stepper(Dynamics world, boolean sleep, int subStepRate) {
        this.world = world;
        this.sleep = sleep;
        scale = world.scale;
        contacts = world.contacts;
        islands = new Islands(contacts);
        solver = new Solver(scale, subStepRate);
        fastBodies = new FastBodies(world.broadPhase, contacts, solver.motions, scale);
        movers = new Movers(world, this::markStepped);
        massSum = new MassSum(scale);
    }

    /** Copy the {@link #stepped} bodies into their components afterwards, and then call {@link #finish}. */
    public void step(float seconds, ContactListener listener) {
        takeChanges();
        world.broadPhase.findContacts();
        contacts.sortIn();
        updateContacts(seconds);
        islands.spreadWaking();
        contacts.sortIn();
        for (int i = 0; i < islands.moving.size(); i++) {
            markStepped(islands.moving.get(i));
        }
        if (sleep) {
            islands.fallAsleep(world.links(), scale);
        }
        movers.weighOnFloors();
        solver.solve(islands.moving, contacts.active, world.links(), world.gravityX, world.gravityY, seconds);
        moveBodies(seconds);
        contacts.sortIn();
        contacts.report(scale, listener);
        movers.move(seconds);
        for (int i = 0; i < stepped.size(); i++) {
            Body body = stepped.get(i);
            body.forceX = body.forceY = body.torque = body.impulseX = body.impulseY = body.spinImpulse = 0;
        }
    }

    /** Notes how the step has left the bodies, so that the next one can tell what was done to them in between. */
    public void finish() {
        for (int i = 0; i < stepped.size(); i++) {
            Body body = stepped.get(i);
            body.stepped = false;
            body.pastX = body.x;
            body.pastY = body.y;
            body.pastAngle = body.angle;
            body.pastTeleports = body.teleports;
            body.remembered |= body.kind != Body.Kind.STATIC || body.isOneWay();
            if (!body.asleep || body.restPrint == 0) {
                body.restPrint =
                        body.restTime >= Body.TIME_TO_SLEEP ? body.fingerprint(world.gravityX, world.gravityY) : 0;
            }
        }
        stepped.clear();
    }

    private void markStepped(Body body) {
        if (!body.stepped) {
            body.stepped = true;
            stepped.add(body);
        }
    }

    private void takeChanges() {
        Bag<Body> touched = world.touched;
        for (int i = 0, changed = touched.size(); i < changed; i++) {
            Body body = touched.get(i);
            for (int j = 0; j < body.links.size(); j++) {
                world.touch(body.links.get(j).other(body));
            }
        }
        for (int i = 0; i < touched.size(); i++) {
            Body body = touched.get(i);
            body.touched = false;
            if (!body.removed) {
                takeChange(body);
            }
        }
        touched.clear();
        islands.dropStopped();
    }

    private void takeChange(Body body) {
        markStepped(body);
        massSum.weigh(body);
        if (!body.isDynamic()) {
            body.asleep = false;
            body.restTime = 0;
        } else if (body.restTime >= Body.TIME_TO_SLEEP
                && (!sleep || body.restPrint != body.fingerprint(world.gravityX, world.gravityY))) {
            islands.wake(body);
            body.restTime = 0;
        }
        if (body.isDynamic() ? !body.asleep : body.isDriven()) {
            islands.startMoving(body);
        }
        movers.enlist(body);
    }

    private void updateContacts(float seconds) {
        Bag<Contact> active = contacts.active;
        for (int i = 0; i < active.size(); i++) {
            Contact contact = active.get(i);
            long before = contact.print;
            if (contact.orphan) {
                if (before != 0) {
                    loseSupport(ownerOf(contact.keyA));
                    loseSupport(ownerOf(contact.keyB));
                }
                continue;
            }
            contact.update(scale, seconds, gap);
            Body a = contact.bodyA, b = contact.bodyB;
            if (before != 0 && contact.print == 0) {
                loseSupport(a);
                loseSupport(b);
            } else if (contact.print != before || (contact.isSolid() && a.moving != b.moving)) {
                islands.wake(a);
                islands.wake(b);
            }
        }
    }

    /** It must not fall asleep before it has had the chance to fall. */
    private void loseSupport(Body body) {
        islands.wake(body);
        body.restTime = Math.min(body.restTime, Body.TIME_TO_SLEEP * 0.9f);
    }

    private Body ownerOf(long colliderKey) {
        Body entity = world.find(Body.idOf(colliderKey));
        return entity == null ? world.ground : entity.collider.size() > 0 ? entity.collider.get(0).body : entity;
    }

    /** Slow bodies go first and bullets last, so that each sweep finds its obstacles where they end. */
    private void moveBodies(float seconds) {
        for (int i = 0; i < islands.moving.size(); i++) {
            Body body = islands.moving.get(i);
            if (fastBodies.isFast(body)) {
                (body.bullet ? bullets : fast).add(body);
            } else {
                moveBody(body, 1, seconds);
            }
        }
        sweepBodies(fast, seconds);
        sweepBodies(bullets, seconds);
    }

    private void sweepBodies(Bag<Body> bodies, float seconds) {
        for (int i = 0; i < bodies.size(); i++) {
            moveBody(bodies.get(i), fastBodies.freeShare(bodies.get(i)), seconds);
        }
        bodies.clear();
    }

    private void moveBody(Body body, float share, float seconds) {
        Motions motions = solver.motions;
        float dx = motions.get(body, DX), dy = motions.get(body, DY), turn = motions.get(body, TURN);
        if (!Float.isFinite(dx + dy + turn)) {
            throw new IllegalStateException(
                    "The velocity of the body of entity %d is no longer finite. Look for a huge force, or for a motor without a maximum force that is blocked"
                            .formatted((int) body.id));
        }
        body.setCenter(body.centerX() + share * dx, body.centerY() + share * dy, body.angle + share * turn);
        // A body that was stopped early has not fallen for the rest of the step, or it would gain height with each
        // bounce
        float unspent = (1 - share) * seconds * body.gravityScale;
        body.velocityX = motions.get(body, VX) - unspent * world.gravityX;
        body.velocityY = motions.get(body, VY) - unspent * world.gravityY;
        body.spin = motions.get(body, SPIN);
        for (int i = 0; i < body.shapes.size(); i++) {
            world.broadPhase.place(body.shapes.get(i), STEPS_AHEAD * share * dx, STEPS_AHEAD * share * dy);
        }
        float travel = Math.abs(dx) + Math.abs(dy) + Math.abs(turn) * body.outerRadius;
        boolean rests = sleep && body.isDynamic() && travel < scale.restSpeed() * seconds;
        body.restTime = rests ? Math.min(body.restTime + seconds, Body.TIME_TO_SLEEP) : 0;
    }
}
