package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.demo.DemoGrid;
import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.physics.Nearby;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import java.util.Random;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * 10,000 birds each sum up the birds in sight, through {@code Nearby} and through the demo's own grid. The flocks are
 * thin enough for the grid, which lists 16 birds in a cell at most, to give the same sums.
 */
@OperationsPerInvocation(Neighbours.BIRDS)
public class Neighbours {

    static final int BIRDS = 10_000;

    record Heading(float x, float y) implements EntityComponent {}

    record Steering(float x, float y) implements EntityComponent {}

    record Bird(Transform at, Heading heading) {}

    static final class Sums implements Consumer<Bird> {
        private final float x, y;
        private float crowd, sumX, sumY, vx, vy, awayX, awayY;

        Sums(float x, float y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public void accept(Bird bird) {
            float dx = bird.at.x() - x, dy = bird.at.y() - y, squared = dx * dx + dy * dy;
            float weight = 1 - squared * (1 / (DemoGrid.SIGHT * DemoGrid.SIGHT));
            float closeness = weight / (squared + 4);
            crowd += weight;
            sumX += weight * dx;
            sumY += weight * dy;
            vx += weight * bird.heading.x;
            vy += weight * bird.heading.y;
            awayX -= closeness * dx;
            awayY -= closeness * dy;
        }
    }

    static class ThroughNearby {
        @System(UPDATE)
        void follow(Transform at, Mut<Steering> steering, Nearby<Bird> birds) {
            Sums sums = new Sums(at.x(), at.y());
            birds.forEach(at.position(), DemoGrid.SIGHT, sums);
            float share = 1 / Math.max(sums.crowd, 1);
            steering.set(new Steering(
                    (sums.sumX + sums.vx) * share + sums.awayX, (sums.sumY + sums.vy) * share + sums.awayY));
        }
    }

    static class ThroughGrid {
        private final DemoGrid grid = new DemoGrid();

        @System(UPDATE)
        void clear() {
            grid.clear();
        }

        @System(UPDATE)
        void index(Transform at, Heading heading) {
            grid.add(at.x(), at.y(), heading.x, heading.y);
        }

        @System(UPDATE)
        void follow(Transform at, Mut<Steering> steering) {
            Vec2 sum = grid.steeringAt(at.x(), at.y());
            steering.set(new Steering(sum.x(), sum.y()));
        }
    }

    @State(Scope.Thread)
    public static class Flock {
        /** The side of the square that they fly in. A bird sees about 5 or 15 others. */
        @Param({"900", "500"})
        int side;

        App start(Class<?> module) {
            App app = App.of(module);
            Random random = new Random(1);
            for (int i = 0; i < BIRDS; i++) {
                Transform at = Transform.at((random.nextFloat() - 0.5f) * side, (random.nextFloat() - 0.5f) * side);
                app.world().spawn(at, new Heading(random.nextFloat(), random.nextFloat()), new Steering(0, 0));
            }
            app.clock().step(1);
            return app;
        }
    }

    private static double total(App app) {
        return app.world().query(Steering.class).stream()
                .mapToDouble(sum -> Math.abs(sum.x) + Math.abs(sum.y))
                .sum();
    }

    @State(Scope.Thread)
    public static class Ours {
        App app;

        @Setup
        public void start(Flock flock) {
            app = flock.start(ThroughNearby.class);
        }

        @TearDown
        public void stop(Flock flock) {
            try (App grid = flock.start(ThroughGrid.class)) {
                App.check(Math.abs(total(app) / total(grid) - 1) < 1e-5, "the same sums");
            }
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Grid {
        App app;

        @Setup
        public void start(Flock flock) {
            app = flock.start(ThroughGrid.class);
        }

        @TearDown
        public void stop() {
            app.close();
        }
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(1);
    }

    @Benchmark
    public void grid(Grid grid) {
        grid.app.clock().step(1);
    }
}
