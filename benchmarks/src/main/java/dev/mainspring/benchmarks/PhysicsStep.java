package dev.mainspring.benchmarks;

import dev.mainspring.graphics.Transform;
import dev.mainspring.physics.RigidBody;
import org.dyn4j.dynamics.Body;
import org.dyn4j.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A whole tick with a physics step: a pyramid of 820 boxes and a pile of 2,000 bodies, awake, and 10,000 boxes asleep. */
public class PhysicsStep {

    @State(Scope.Thread)
    public static class Scene {
        @Param({"pyramid", "pile", "asleep"})
        String scene;

        boolean sleeps() {
            return scene.equals("asleep");
        }

        Yard yard() {
            return sleeps() ? Yard.shelves(10_000) : scene.equals("pile") ? Yard.pile(2000) : Yard.pyramid(40);
        }

        /** Long enough for the pile to land, and for the boxes to fall asleep. */
        int settlingSteps() {
            return sleeps() ? 90 : Report.isOnce() ? 1 : 240;
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        App app;

        @Setup
        public void start(Scene scene) {
            app = App.of(Yard.IN_METRES, "mainspring.physics.sleep=" + scene.sleeps());
            scene.yard().spawnIn(app.world());
            app.clock().step(scene.settlingSteps());
        }

        @TearDown
        public void stop(Scene scene) {
            App.check(
                    app.world().query(RigidBody.class).stream().allMatch(body -> body.isAsleep() == scene.sleeps()),
                    "sleep");
            App.check(app.world().query(Transform.class).stream().allMatch(at -> at.y() >= -1), "collision");
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Dyn4j {
        World<Body> world;

        @Setup
        public void start(Scene scene) {
            world = scene.yard().inDyn4j(scene.sleeps());
            world.step(scene.settlingSteps());
        }

        @TearDown
        public void stop(Scene scene) {
            App.check(
                    world.getBodies().stream().allMatch(body -> body.isStatic() || body.isAtRest() == scene.sleeps()),
                    "sleep");
        }
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(1);
    }

    @Benchmark
    public void dyn4j(Dyn4j peer) {
        peer.world.step(1);
    }
}
