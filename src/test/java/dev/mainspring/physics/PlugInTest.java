package dev.mainspring.physics;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.PhysicsAutoConfiguration;
import dev.mainspring.engine.Engine;
import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.room.Rooms;
import dev.mainspring.scene.Scenes;
import dev.mainspring.schedule.State;
import dev.mainspring.support.TestApp;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.FileSystemResource;

/** Physics with the rest of the engine. It also runs the snippets of the guide. */
@MainspringTest(
        value = PlugInTest.Game.class,
        properties = {"mainspring.physics.debug=true", "mainspring.pause.states=PAUSED"})
class PlugInTest {

    enum Screen {
        PLAYING,
        PAUSED
    }

    record Guard(boolean seesHero) implements EntityComponent {}

    record Health(int points) implements EntityComponent {}

    record Bomb() implements EntityComponent {}

    static class Game {
        @Bean
        State<Screen> screen() {
            return State.of(Screen.PLAYING);
        }

        @System(UPDATE)
        void explode(Transform at, Bomb bomb, Nearby<Mut<Health>> victims) {
            victims.forEach(
                    at.position(),
                    80,
                    health -> health.set(new Health(health.get().points() - 1)));
        }
    }

    static class Yard {
        @System(STARTUP)
        void build(Commands commands) {
            commands.spawn(Transform.at(0, -10), Collider.box(800, 20)); // no body, so it is static
            commands.spawn(Transform.at(0, 200), Collider.circle(8).withRestitution(0.6f), RigidBody.dynamic());
            commands.spawn(Transform.at(50, 16), Collider.capsule(12, 30), Mover.walking());
            commands.spawn(Transform.at(-50, 10), new Guard(false));
        }

        @System(value = UPDATE, parallel = true)
        void watch(Transform at, Mut<Guard> guard, Space space) {
            Vec2 far = at.position().plus(Vec2.fromAngle(at.rotation()).times(300));
            guard.set(new Guard(space.raycast(at.position(), far).isPresent()));
        }
    }

    @Autowired
    EngineTester engine;

    @Test
    void itIsFreeUntilAColliderAppearsAndThenShowsInTheProfilerAndTheDebugView() {
        engine.tick(3);
        assertThat(engine.world().checksum()).isZero();
        assertThat(engine.profile().systems())
                .noneMatch(system -> system.module().contains("Physics"));

        engine.world().spawn(Transform.at(0, 0), Collider.box(10, 10));
        engine.tick();
        assertThat(engine.profile().system("mainspringPhysics.step").count()).isEqualTo(1);
        assertThat(engine.frame().all()).hasSize(4);
    }

    @Test
    void nearbyNeedsNoColliders() {
        World world = engine.world();
        world.spawn(Transform.at(0, 0), new Bomb());
        world.spawn(Transform.at(80, 0), new Health(9));
        world.spawn(Transform.at(81, 0), new Health(9));
        engine.tick();
        assertThat(world.query(Health.class)).containsExactly(new Health(8), new Health(9));
    }

    @Test
    void bodiesStandStillInAPause(@Autowired State<Screen> screen) {
        Entity ball = engine.world().spawn(Transform.at(0, 0), Collider.circle(8), RigidBody.dynamic());
        screen.set(Screen.PAUSED);
        engine.tick(5);
        assertThat(engine.world().get(ball, Transform.class).y()).isZero();
        screen.set(Screen.PLAYING);
        engine.tick(2);
        assertThat(engine.world().get(ball, Transform.class).y()).isNegative();
    }

    @Test
    void eachRoomHasItsOwnPhysicsAndReplays(@Autowired Rooms rooms, @TempDir Path folder) {
        Engine earth = rooms.create("earth")
                .modules(Yard.class)
                .recordTo(folder.resolve("earth.replay"))
                .open();
        EngineTester space = engine.room(rooms.open("space", Yard.class));
        space.world().spawn(Gravity.NONE);
        engine.tick(300);

        assertThat(engine.room(earth).world().query(Mover.class).single().isOnFloor())
                .isTrue();
        assertThat(engine.room(earth).world().query(Guard.class).single().seesHero())
                .isTrue();
        assertThat(space.world().query(Mover.class).single().isOnFloor()).isFalse();
        assertThat(space.sent(ContactBegan.class)).isEmpty();

        earth.exit(0);
        engine.tick();
        Engine again = rooms.create("again")
                .modules(Yard.class)
                .replay(folder.resolve("earth.replay"))
                .open();
        assertThat(engine.room(again).play()).isGreaterThanOrEqualTo(300);
    }

    @Test
    void aSceneHoldsEverythingAndAnExportKeepsAJointWhereItWas(@Autowired Scenes scenes, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("door.yaml"), """
                entities:
                  - components:
                      Gravity: {y: -5}
                      Collider: {shape: chain, points: [{x: -500, y: -100}, {x: 500, y: -100}], oneWay: true}
                  - name: door
                    components:
                      Transform: {x: 20}
                      Collider: {shape: circle, radius: 5, density: 3}
                      RigidBody: {damping: 0.5}
                  - components:
                      Joint: {kind: hinge, b: door, anchor: {x: 0, y: 0}, lower: -1, upper: 1}
                  - components:
                      Transform: {x: 200}
                      Collider: {shape: capsule, width: 12, height: 30}
                      Mover:
                """);
        World world = engine.world();
        List<Entity> first = scenes.spawn(new FileSystemResource(file));
        assertThat(world.get(first.get(1), Collider.class))
                .isEqualTo(Collider.circle(5).withDensity(3));
        engine.tick(15);
        scenes.export(file);
        first.forEach(world::despawn);

        List<Entity> second = scenes.spawn(new FileSystemResource(file));
        engine.tick(120);

        assertThat(world.get(second.get(1), Transform.class)
                        .position()
                        .distanceTo(Vec2.fromAngle(-1).times(20)))
                .isLessThan(0.1f);
        assertThat(world.get(second.get(3), Transform.class).y()).isCloseTo(-85, within(0.1f));
    }

    @Test
    void aStepMakesNoGarbageOfItsOwn() {
        try (TestApp app = TestApp.start(PhysicsAutoConfiguration.class, "mainspring.physics.sleep=false")) {
            World world = app.world();
            world.spawn(Transform.at(0, -10), Collider.box(80_000, 20));
            for (int i = 0; i < 100; i++) {
                Entity wheel = world.spawn(Transform.at(40 * i, 10), Collider.circle(10), RigidBody.dynamic());
                Entity axle = world.spawn(Transform.at(40 * i, 10), RigidBody.dynamic());
                world.setParent(world.spawn(Transform.at(0, 0), Collider.box(4, 4)), wheel);
                world.spawn(Joint.hinge(axle, wheel, new Vec2(40 * i, 10)).withMotor(20));
                world.spawn(
                        Transform.at(-100 - 40 * i, 15),
                        Collider.capsule(12, 30),
                        Mover.walking().withVelocity(Vec2.LEFT.times(90)));
            }
            // A tick without physics takes up to 144 bytes until it is compiled
            assertThat(bytesPerTick(app)).isLessThan(200);
        }
    }

    /** The least of many ticks, since pools and arrays still grow now and then. */
    private static long bytesPerTick(TestApp app) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int tick = 0; tick < 200; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            app.clock().step(1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
