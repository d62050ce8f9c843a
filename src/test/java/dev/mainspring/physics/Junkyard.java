package dev.mainspring.physics;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.physics.Lab.v;

import dev.mainspring.annotation.System;
import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.message.MessageReader;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Parent;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.List;

/** A game that uses every part of physics, and meddles with it at random before and after each step. */
class Junkyard {

    /** A hash of all contact messages and query results so far, and how many contacts have begun and not ended. */
    record Ledger(long hash, int open) implements EntityComponent {}

    record Thing(Entity entity, Transform at, Collider collider) {}

    @System(STARTUP)
    void build(World world, Rng rng) {
        world.spawn(new Ledger(0, 0), new Gravity(0, -9.81f));
        world.spawn(
                Transform.at(0, 0), Collider.chain(v(-500, 900), v(-500, -40), v(0, -60), v(500, -40), v(500, 900)));
        for (int i = 0; i < 60; i++) {
            world.spawn(Transform.at(16 * i - 480, -8), Collider.box(16, 16));
        }
        world.spawn(
                Transform.at(300, 60),
                Collider.box(60, 6).oneWay(),
                RigidBody.kinematic().withSpin(0.5f));
        for (int i = 0; i < 40; i++) {
            addSomething(world, rng);
        }
    }

    private static Collider anyShape(Rng rng) {
        float a = rng.nextFloat(8, 30), b = rng.nextFloat(8, 30);
        Collider shape = switch (rng.nextInt(5)) {
            case 0 -> Collider.circle(a / 2).withRestitution(0.5f);
            case 1 -> Collider.capsule(a, b);
            case 2 -> Collider.polygon(v(0, 0), v(a, 0), v(3, b));
            default -> Collider.box(a, b);
        };
        return rng.nextInt(12) == 0 ? shape.sensor() : rng.nextInt(12) == 0 ? shape.oneWay() : shape;
    }

    private static void addSomething(World world, Rng rng) {
        Transform at = Transform.at(rng.nextFloat(-450, 450), rng.nextFloat(20, 120));
        Entity thing = world.spawn(at, anyShape(rng));
        switch (rng.nextInt(9)) {
            case 0 -> world.insert(thing, Mover.walking().withVelocity(v(rng.nextFloat(-60, 60), 0)));
            case 1 ->
                world.insert(
                        thing,
                        RigidBody.dynamic()
                                .withVelocity(v(rng.nextFloat(-2000, 2000), -900))
                                .asBullet());
            case 2 -> {}
            default -> world.insert(thing, RigidBody.dynamic().withSpinDamping(3));
        }
        if (rng.nextInt(4) == 0) {
            world.setParent(world.spawn(Transform.at(10, 0).withRotation(1), anyShape(rng)), thing);
        } else if (rng.nextInt(4) == 0) {
            Entity other = world.spawn(at.moveBy(25, 0), anyShape(rng), RigidBody.dynamic());
            Vec2 point = at.position();
            List<Joint> joints = List.of(
                    Joint.hinge(thing, other, point).withLimits(-1, 1).withMotor(1, 500),
                    Joint.distance(thing, other, point, point.plus(25, 0)).withSpring(3, 1),
                    Joint.slider(thing, other, point, Vec2.UP).withLimits(-20, 20),
                    Joint.weld(thing, other, point));
            world.spawn(joints.get(rng.nextInt(joints.size())));
        }
    }

    @System(UPDATE)
    void meddleBefore(World world, Rng rng) {
        meddle(world, rng);
    }

    @System(POST_UPDATE)
    void meddleAfter(World world, Rng rng) {
        meddle(world, rng);
    }

    /** Only now and then, so that a snapshot is taken both with changes that physics has read and with unread ones. */
    @System(value = POST_UPDATE, every = 3)
    void look(Space space, Mut<Ledger> ledger, Tick tick) {
        Vec2 from = v((int) tick.number() % 800 - 400, 200);
        long seen = space.raycast(from, v(0, -100))
                .map(hit -> hit.entity().id() + hit.point().hashCode())
                .orElse(0L);
        ledger.set(new Ledger(31 * ledger.get().hash() + seen, ledger.get().open()));
    }

    @System(POST_UPDATE)
    void count(MessageReader<ContactMessage> messages, Query<Mut<Ledger>> ledgers) {
        Mut<Ledger> ledger = ledgers.single();
        messages.forEach(message -> ledger.set(new Ledger(
                31 * ledger.get().hash() + 7 * message.a().id() + message.b().id(),
                ledger.get().open() + (message instanceof ContactBegan ? 1 : -1))));
    }

    private static void meddle(World world, Rng rng) {
        List<Thing> things = world.query(Thing.class).stream()
                .filter(thing -> thing.collider().points().size() < 5)
                .toList();
        if (things.isEmpty() || rng.nextInt(6) != 0) {
            return;
        }
        Thing thing = things.get(rng.nextInt(things.size()));
        Entity entity = thing.entity();
        switch (rng.nextInt(11)) {
            case 0 -> world.despawn(entity);
            case 1, 2 -> addSomething(world, rng);
            case 3 -> world.insert(entity, thing.at().moveBy(rng.nextFloat(-9, 9), rng.nextFloat(9)));
            case 4 -> world.insert(entity, anyShape(rng));
            case 5 ->
                world.find(entity, RigidBody.class).ifPresent(body -> world.insert(entity, body.withImpulse(v(0, 20))));
            case 6 -> world.remove(entity, rng.nextBoolean() ? RigidBody.class : Collider.class);
            case 7 -> {
                world.remove(entity, Mover.class);
                world.insert(
                        entity,
                        rng.nextBoolean()
                                ? RigidBody.dynamic()
                                : RigidBody.kinematic().withVelocity(v(0, 3)));
            }
            case 8 -> world.insert(entity, thing.at().withScale(rng.nextBoolean() ? -1 : 1.2f, 1));
            case 9 -> {
                if (world.has(entity, Parent.class)) {
                    world.removeParent(entity);
                } else {
                    world.setParent(entity, world.spawn(Transform.at(3, 4).withRotation(0.01f)));
                }
            }
            default ->
                world.find(entity, Mover.class)
                        .ifPresent(mover -> world.insert(entity, mover.withVelocity(v(50, 250))));
        }
    }
}
