package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Space;
import java.util.Random;
import java.util.stream.Stream;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.DetectFilter;
import org.dyn4j.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The first hit of rays of 30 metres, in all directions, from between the shelves of 10,000 sleeping boxes. */
@OperationsPerInvocation(RayCasts.RAYS)
public class RayCasts {

    static final int RAYS = 2000;
    private static final float LENGTH = 30;

    record Line(Vec2 from, Vec2 direction) {}

    private static Line[] lines() {
        Random random = new Random(1);
        return Stream.generate(() -> new Line(
                        new Vec2(random.nextFloat(300), 12 * random.nextInt(24) + random.nextFloat(5, 10)),
                        Vec2.fromAngle(random.nextFloat(6.28f))))
                .limit(RAYS)
                .toArray(Line[]::new);
    }

    private static int checked(int hits) {
        App.check(hits > 0.85 * RAYS && hits < RAYS, "hitting");
        return hits;
    }

    static class Caster {
        final Line[] lines = lines();
        int hits;

        @System(UPDATE)
        void cast(Space space) {
            hits = 0;
            for (Line line : lines) {
                hits += space.raycast(line.from, line.from.plus(line.direction.times(LENGTH)))
                                .isPresent()
                        ? 1
                        : 0;
            }
        }
    }

    @State(Scope.Thread)
    public static class Ours {
        final Caster caster = new Caster();
        App app;

        @Setup
        public void start() {
            app = App.of(caster, Yard.IN_METRES);
            Yard.shelves(10_000).spawnIn(app.world());
            app.clock().step(60);
        }

        @TearDown
        public void stop() {
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Dyn4j {
        final World<Body> world = Yard.shelves(10_000).inDyn4j(true);
        final DetectFilter<Body, BodyFixture> filter = new DetectFilter<>(true, true, null);
        final Ray[] rays = Stream.of(lines())
                .map(line -> new Ray(
                        new Vector2(line.from.x(), line.from.y()), new Vector2(line.direction.x(), line.direction.y())))
                .toArray(Ray[]::new);
    }

    @Benchmark
    public int mainspring(Ours ours) {
        ours.app.clock().step(1);
        return checked(ours.caster.hits);
    }

    @Benchmark
    public int dyn4j(Dyn4j peer) {
        int hits = 0;
        for (Ray ray : peer.rays) {
            hits += peer.world.raycastClosest(ray, LENGTH, peer.filter) != null ? 1 : 0;
        }
        return checked(hits);
    }
}
