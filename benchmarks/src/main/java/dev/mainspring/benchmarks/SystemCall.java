package dev.mainspring.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Calls 100 different systems, each of which only counts its calls. */
@OperationsPerInvocation(SystemCall.SYSTEMS * SystemCall.TICKS)
public class SystemCall {

    static final int SYSTEMS = 100;
    static final int TICKS = 10;

    static Counted[] modules() {
        return Copies.of(EmptySystem.class, SYSTEMS).stream()
                .map(type -> Copies.instantiate(type, Counted.class))
                .toArray(Counted[]::new);
    }

    private static void checkAllCalled(List<? extends Counted> systems) {
        App.check(systems.size() == SYSTEMS && systems.stream().allMatch(system -> system.calls() > 0), "calling");
    }

    @State(Scope.Thread)
    public static class Ours {
        @Param({"profiling off", "profiling on"})
        String via;

        final Counted[] modules = modules();
        App app;

        @Setup
        public void start() {
            String property = "mainspring.profiling.enabled=" + via.endsWith("on");
            app = App.of(
                    Stream.concat(Arrays.stream(modules), Stream.of(property)).toArray());
        }

        @TearDown
        public void stop() {
            checkAllCalled(List.of(modules));
            app.close();
        }
    }

    @State(Scope.Thread)
    public static class Peer {
        final FleksPeer fleks = new FleksPeer(0, Copies.of(FleksEmptySystem.class, SYSTEMS));

        @TearDown
        public void stop() {
            checkAllCalled(fleks.systems());
        }
    }

    @State(Scope.Thread)
    public static class Plain {
        final Counted[] modules = modules();
        final Runnable[] calls = Arrays.copyOf(modules, SYSTEMS, Runnable[].class);

        @TearDown
        public void stop() {
            checkAllCalled(List.of(modules));
        }
    }

    @Benchmark
    public void mainspring(Ours ours) {
        ours.app.clock().step(TICKS);
    }

    @Benchmark
    public void fleks(Peer peer) {
        for (int tick = 0; tick < TICKS; tick++) {
            peer.fleks.update();
        }
    }

    @Benchmark
    public void interfaceCall(Plain plain) {
        for (int tick = 0; tick < TICKS; tick++) {
            for (Runnable call : plain.calls) {
                call.run();
            }
        }
    }

    /** The unit in which the cost of profiling is stated. */
    @Benchmark
    @OperationsPerInvocation(1)
    public long nanoTime() {
        return System.nanoTime();
    }
}
