package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import java.util.Arrays;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** {@code p += v * dt}, through each of the three ways to visit rows. */
public class Iterate {

    record Body(Mut<Position> position, Velocity velocity) {}

    static class PerEntity {
        @System(UPDATE)
        void move(Mut<Position> position, Velocity velocity, Tick tick) {
            Position p = position.get();
            position.set(new Position(p.x() + velocity.x() * tick.delta(), p.y() + velocity.y() * tick.delta()));
        }
    }

    static class ForEach {
        @System(UPDATE)
        void move(Query<Body> bodies, Tick tick) {
            float dt = tick.delta();
            bodies.forEach(body -> {
                Position p = body.position().get();
                body.position()
                        .set(new Position(
                                p.x() + body.velocity().x() * dt,
                                p.y() + body.velocity().y() * dt));
            });
        }
    }

    static class ForLoop {
        @System(UPDATE)
        void move(Query<Body> bodies, Tick tick) {
            float dt = tick.delta();
            for (Body body : bodies) {
                Position p = body.position().get();
                body.position()
                        .set(new Position(
                                p.x() + body.velocity().x() * dt,
                                p.y() + body.velocity().y() * dt));
            }
        }
    }

    @State(Scope.Thread)
    public static class Size {
        @Param({"10000", "1000000"})
        int per;
    }

    @State(Scope.Thread)
    public static class Ours {
        @Param({"system", "forEach", "for", "for, two archetypes"})
        String via;

        App app;

        @Setup
        public void start(Size size) {
            app = App.of(Map.of("system", PerEntity.class, "forEach", ForEach.class, "for", ForLoop.class)
                    .get(via.split(",", -1)[0]));
            Entity[] entities = Components.populate(app.world(), size.per);
            for (int i = 0; via.contains(",") && i < entities.length; i += 2) {
                app.world().insert(entities[i], new Components.Health(1));
            }
        }

        @TearDown
        public void stop() {
            checkAllMoved(app);
        }
    }

    @State(Scope.Thread)
    public static class Plain {
        float[] x;
        float[] y;
        float[] vx;
        float[] vy;
        float dt = Components.DELTA;

        @Setup
        public void start(Size size) {
            x = new float[size.per];
            y = new float[size.per];
            vx = new float[size.per];
            vy = new float[size.per];
            Arrays.fill(vx, 1);
            Arrays.fill(vy, 2);
        }

        @TearDown
        public void stop() {
            App.check(x[0] > 0 && y[y.length - 1] > 0, "moving");
        }
    }

    @State(Scope.Thread)
    public static class Artemis {
        ArtemisPeer peer;

        @Setup
        public void start(Size size) {
            peer = new ArtemisPeer(size.per);
        }

        @TearDown
        public void stop() {
            peer.checkAllMoved();
        }
    }

    static void checkAllMoved(App app) {
        App.check(app.world().query(Position.class).stream().allMatch(p -> p.y() > 0), "moving");
        app.close();
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(1);
    }

    @Benchmark
    public void arrays(Plain plain) {
        move(plain.x, plain.y, plain.vx, plain.vy, plain.dt);
    }

    static void move(float[] x, float[] y, float[] vx, float[] vy, float dt) {
        for (int i = 0; i < x.length; i++) {
            x[i] += vx[i] * dt;
            y[i] += vy[i] * dt;
        }
    }

    @Benchmark
    public void artemis(Artemis artemis) {
        artemis.peer.world.process();
    }
}
