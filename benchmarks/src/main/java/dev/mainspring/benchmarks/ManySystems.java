package dev.mainspring.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** {@link Iterate} by 200 different systems, so that all the code that they share is megamorphic. */
@State(Scope.Thread)
@OperationsPerInvocation(ManySystems.SYSTEMS)
public class ManySystems {
    static final int SYSTEMS = 200;

    @Param({"100", "10000"})
    int per;

    private App app;

    @Setup
    public void start() {
        app = App.of(Copies.of(MovingSystem.class, SYSTEMS).toArray());
        Components.populate(app.world(), per);
        App.warmUp(this::mainspring);
    }

    @TearDown
    public void stop() {
        Iterate.checkAllMoved(app);
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
    }
}
