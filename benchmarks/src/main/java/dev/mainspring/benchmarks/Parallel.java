package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.world.Mut;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A compute-bound system with {@code parallel = true}, beside the same system without. */
public class Parallel {

    static Position orbit(Position from) {
        float x = from.x() + 1;
        float y = from.y();
        for (int i = 0; i < 32; i++) {
            float distance = (float) Math.sqrt(x * x + y * y) + 1;
            x = (x - y) / distance + 1;
            y = (x + y) / distance;
        }
        return new Position(x, y);
    }

    static class Split {
        @System(value = UPDATE, parallel = true)
        void work(Mut<Position> position) {
            position.set(orbit(position.get()));
        }
    }

    static class Whole {
        @System(UPDATE)
        void work(Mut<Position> position) {
            position.set(orbit(position.get()));
        }
    }

    @State(Scope.Thread)
    public static class Run {
        @Param({"2000", "100000"})
        int per;

        App app;

        @Setup
        public void start(BenchmarkParams params) {
            app = App.of(params.getBenchmark().endsWith("serial") ? Whole.class : Split.class);
            Components.populate(app.world(), per);
        }

        @TearDown
        public void stop() {
            Iterate.checkAllMoved(app);
        }
    }

    @Benchmark
    public void mainspring(Run run) {
        run.app.clock().step(1);
    }

    @Benchmark
    public void serial(Run run) {
        run.app.clock().step(1);
    }
}
