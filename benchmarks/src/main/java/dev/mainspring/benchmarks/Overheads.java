package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.system.Mod;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Changed;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What should cost next to nothing: an idle tick, a million unchanged rows under a watcher, and {@code Mod.run}. */
@State(Scope.Thread)
public class Overheads {

    static class Idle {
        long calls;

        @System(UPDATE)
        void tick(Tick tick) {
            calls += Long.signum(tick.number());
        }
    }

    static class Watcher {
        long seen;

        @System(UPDATE)
        void watch(@Changed Position position) {
            seen += position.x() == 0 ? 1 : 0;
        }
    }

    static class Caller {
        @System(UPDATE)
        void call(Mod<Idle> idle) {
            for (int i = 0; i < 1000; i++) {
                idle.run(Idle::tick);
            }
        }
    }

    @Param({"idle tick", "idle tick, profiled", "watcher of 1M unchanged", "1000 x Mod.run"})
    String via;

    private final Idle idle = new Idle();
    private final Watcher watcher = new Watcher();
    private App app;

    @Setup
    public void start() {
        app = switch (via) {
            case "idle tick" -> App.of(idle);
            case "idle tick, profiled" -> App.of(idle, "mainspring.profiling.enabled=true");
            case "1000 x Mod.run" -> App.of(idle, new Caller());
            default -> App.of(watcher);
        };
        Components.populate(app.world(), 1_000_000);
    }

    @TearDown
    public void stop() {
        App.check(idle.calls > 0 || watcher.seen == 1_000_000, "ticking");
        app.close();
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
    }
}
