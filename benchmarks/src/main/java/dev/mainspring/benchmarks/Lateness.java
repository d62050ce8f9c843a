package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;

import dev.mainspring.annotation.System;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** How late 60 Hz ticks begin on an idle machine, and at what cost, beside {@code scheduleAtFixedRate}. */
public final class Lateness {

    private static final int WARM_UP = 600;
    private static final double PERIOD_NANOS = 1e9 / 60;

    /** Notes when each tick begins, and the processor time of its thread. */
    static final class Stopwatch {
        private final long[] starts = new long[Report.isOnce() ? 10 : 1800];
        private final CountDownLatch done = new CountDownLatch(1);
        private int tick = Report.isOnce() ? 0 : -WARM_UP;
        private long cpuNanos;

        @System(PRE_UPDATE)
        void note() {
            long now = java.lang.System.nanoTime();
            if (tick >= 0 && tick < starts.length) {
                starts[tick] = now;
            }
            if (tick == 0 || tick == starts.length) {
                cpuNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpuNanos;
            }
            if (tick++ == starts.length) {
                done.countDown();
            }
        }

        /**
         * Neither clock tells its deadlines, so both are measured against the grid of periods that lies under their most
         * punctual tick. That leaves out whatever lateness all of a clock's ticks have in common.
         */
        void print(String clock) throws InterruptedException {
            done.await();
            double[] offsets = IntStream.range(0, starts.length)
                    .mapToDouble(i -> (starts[i] - starts[0] - i * PERIOD_NANOS) / 1000)
                    .sorted()
                    .toArray();
            java.lang.System.out.printf(
                    "%s: lateness p50 %.1f us, p99 %.1f us, at %.2f%% of a core%n",
                    clock,
                    offsets[offsets.length / 2] - offsets[0],
                    offsets[offsets.length * 99 / 100] - offsets[0],
                    100 * cpuNanos / (starts.length * PERIOD_NANOS));
        }
    }

    private Lateness() {}

    public static void main(String[] args) throws InterruptedException {
        Stopwatch ours = new Stopwatch();
        try (App app = App.of(ours, "mainspring.clock.mode=real-time", "mainspring.profiling.enabled=true")) {
            ours.print("Mainspring");
        }
        Stopwatch theirs = new Stopwatch();
        ScheduledExecutorService executor = Executors.newSingleThreadScheduledExecutor();
        var unused = executor.scheduleAtFixedRate(theirs::note, 0, Math.round(PERIOD_NANOS), TimeUnit.NANOSECONDS);
        theirs.print("scheduleAtFixedRate");
        executor.shutdown();
    }
}
