package dev.mainspring.benchmarks;

import dev.mainspring.system.Allocations;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Systems as people write them, each beside the same work by hand over arrays. The cost of a whole tick is included. All
 * run in one JVM, as a game's systems do, so the engine's shared code sees them all.
 */
public final class Ordinary {
    private static final List<Supplier<Workload>> WORKLOADS = List.of(
            RowWorkloads.Vector::new,
            RowWorkloads.Branches::new,
            RowWorkloads.Sum::new,
            RowWorkloads.Machine::new,
            RowWorkloads.Wide::new,
            RowWorkloads.Pulse::new,
            RowWorkloads.IfChanged::new,
            QueryWorkloads.Get::new,
            QueryWorkloads.Find::new,
            QueryWorkloads.Single::new,
            QueryWorkloads.For::new,
            QueryWorkloads.Nested::new,
            QueryWorkloads.ForEach::new);

    private static final int[] SIZES = Report.isOnce() ? new int[] {100} : new int[] {10_000, 1_000_000};
    private static final int ROUNDS = 9;
    private static final long ROUND_NANOS = Report.isOnce() ? 0 : 30_000_000;

    private Ordinary() {}

    public static void main(String[] args) {
        System.out.println("| Workload | Entities | ns | Arrays' ns | Times theirs | B |\n|---|--:|--:|--:|--:|--:|");
        // So that the tick's own code is compiled before the first workload is timed.
        try (App app = App.of(new RowWorkloads.Vector())) {
            App.warmUp(() -> app.clock().step(1));
        }
        for (int size : SIZES) {
            WORKLOADS.forEach(workload -> measure(workload.get(), size));
        }
    }

    private static void measure(Workload workload, int size) {
        String name = workload.getClass().getSimpleName();
        try (App app = App.of(workload)) {
            workload.populate(app.world(), size);
            Runnable tick = () -> app.clock().step(1);
            for (int i = 0; i < 3; i++) {
                tick.run();
                workload.byHand();
            }
            App.check(workload.agrees(app.world()), name);
            double[] ours = new double[ROUNDS];
            double[] arrays = new double[ROUNDS];
            for (int round = 0; round < 2 * ROUNDS; round++) { // the second half replaces the first, which warms up
                ours[round % ROUNDS] = time(tick) / size;
                arrays[round % ROUNDS] = time(workload::byHand) / size;
            }
            long before = Allocations.ofThisThread();
            app.clock().step(10);
            double bytes = (Allocations.ofThisThread() - before) / 10.0 / size;
            System.out.printf(
                    "| %s | %d | %.2f | %.2f | %.2f | %.1f |%n",
                    name, size, median(ours), median(arrays), median(ours) / median(arrays), bytes);
        }
    }

    private static double time(Runnable work) {
        long start = System.nanoTime();
        int runs = 0;
        do {
            for (int i = 0; i < 2; i++, runs++) {
                work.run();
            }
        } while (System.nanoTime() - start < ROUND_NANOS);
        return (System.nanoTime() - start) / (double) runs;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
