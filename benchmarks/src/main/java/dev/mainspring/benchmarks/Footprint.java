package dev.mainspring.benchmarks;

import dev.dominion.ecs.api.Dominion;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import java.lang.management.ManagementFactory;

/** The heap that two-component entities take, and how that and the time grow from one million to ten. */
public final class Footprint {

    private static final int MILLION = 1_000_000;

    private Footprint() {}

    public static void main(String[] args) {
        ours(MILLION); // warms the code up
        for (int count : new int[] {MILLION, 10 * MILLION}) {
            System.out.println(ours(count));
        }
        long before = heap();
        Dominion dominion = Spawn.quietDominion();
        for (int i = 0; i < MILLION; i++) {
            dominion.createEntity(new Position(0, 0), new Velocity(1, 2));
        }
        System.out.printf("Dominion, %,d entities: %.1f B each%n", MILLION, (heap() - before) / (double) MILLION);
        dominion.close();
    }

    private static String ours(int count) {
        try (App app = App.of(Iterate.PerEntity.class)) {
            long before = heap();
            double spawn = nanosEach(count, () -> {
                for (int i = 0; i < count; i++) {
                    app.world().spawn(new Position(0, 0), new Velocity(1, 2));
                }
            });
            double bytes = (heap() - before) / (double) count;
            app.clock().step(50);
            double move = nanosEach(20L * count, () -> app.clock().step(20));
            double checksum = nanosEach(count, app.world()::checksum);
            double snapshot =
                    nanosEach(count, () -> app.world().restore(app.world().snapshot()));
            App.check(app.world().count() == count, "spawning");
            return "Mainspring, %,d entities: %.1f B each; ns each: spawn %.1f, move %.2f, checksum %.1f, snapshot and restore %.1f"
                    .formatted(count, bytes, spawn, move, checksum, snapshot);
        }
    }

    private static double nanosEach(long count, Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / (double) count;
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
