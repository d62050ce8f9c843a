package dev.mainspring.physics;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.PhysicsAutoConfiguration;
import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.message.MessageReader;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** An engine with physics, and short ways to fill it and look at it. */
final class Lab implements AutoCloseable {

    /** The default gravity, in world units. */
    static final float G = 9.81f * 50;

    static class Bench {
        final List<ContactMessage> contacts = new ArrayList<>();
        Consumer<Space> question = space -> {};

        @System(UPDATE)
        void ask(Space space) {
            question.accept(space);
        }

        @System(POST_UPDATE)
        void listen(MessageReader<ContactMessage> messages) {
            messages.forEach(contacts::add);
        }
    }

    final TestApp app;
    final World world;
    final List<ContactMessage> contacts;

    /** The parts are further beans and properties. */
    Lab(Object... parts) {
        app = TestApp.start(Stream.concat(Stream.of(parts), Stream.of(Bench.class, PhysicsAutoConfiguration.class))
                .toArray());
        world = app.world();
        contacts = app.bean(Bench.class).contacts;
    }

    static Lab weightless() {
        return new Lab("mainspring.physics.gravity=0, 0");
    }

    static Vec2 v(double x, double y) {
        return new Vec2((float) x, (float) y);
    }

    Entity spawn(double x, double y, EntityComponent... components) {
        Entity entity = world.spawn(components);
        world.insert(entity, Transform.at(v(x, y)));
        return entity;
    }

    /** A wide floor whose top is at y = 0. */
    Entity floor() {
        return spawn(0, -10, Collider.box(8000, 20));
    }

    Entity body(double x, double y, Collider collider) {
        return spawn(x, y, collider, RigidBody.dynamic());
    }

    Entity thrown(double x, double y, Collider collider, double vx, double vy) {
        return spawn(x, y, collider, RigidBody.dynamic().withVelocity(v(vx, vy)));
    }

    void tick(int ticks) {
        app.clock().step(ticks);
    }

    /** Runs ticks, and the check after each. */
    void tick(int ticks, Runnable check) {
        for (int i = 0; i < ticks; i++) {
            tick(1);
            check.run();
        }
    }

    /** Runs a tick in which a system asks the question. */
    void ask(Consumer<Space> question) {
        app.bean(Bench.class).question = question;
        tick(1);
        app.bean(Bench.class).question = space -> {};
    }

    Transform at(Entity entity) {
        return world.get(entity, Transform.class);
    }

    RigidBody rigid(Entity entity) {
        return world.get(entity, RigidBody.class);
    }

    Mover mover(Entity entity) {
        return world.get(entity, Mover.class);
    }

    <C extends EntityComponent> void change(Entity entity, Class<C> type, UnaryOperator<C> change) {
        world.insert(entity, change.apply(world.get(entity, type)));
    }

    @Override
    public void close() {
        app.close();
    }
}
