package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.STARTUP;

import dev.mainspring.room.Rooms;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.IntStream;

/** Times piles of 10 to 20,000 bodies from the moment that they are dropped, a rollback, and 500 rooms with a small pile each. */
public final class PhysicsSizes {

    private static final String AWAKE = "mainspring.physics.sleep=false";
    private static final int STEPS = Report.isOnce() ? 1 : 240;

    static class SmallPile {
        @dev.mainspring.annotation.System(STARTUP)
        void build(World world) {
            Yard.pile(20).spawnIn(world);
        }
    }

    private PhysicsSizes() {}

    public static void main(String[] args) {
        System.out.println("| Work | µs | B | dyn4j's µs |\n|---|--:|--:|--:|");
        for (int bodies : List.of(1000, 10, 100, 10, 100, 10, 100, 10, 100)) {
            pile(bodies, false);
        }
        for (int bodies : List.of(10, 100, 1000, 5000, 20_000)) {
            pile(bodies, true);
        }
        try (App app = App.of(Yard.IN_METRES, AWAKE)) {
            Yard.pile(200).spawnIn(app.world());
            app.clock().step(STEPS);
            Snapshot snapshot = app.world().snapshot();
            Runnable rollBack = () -> {
                app.world().restore(snapshot);
                app.clock().step(1);
                app.world().snapshot();
            };
            App.warmUp(rollBack);
            System.out.printf(
                    "| 200 bodies: restore, step and snapshot | %s | |%n",
                    measure(rollBack, STEPS).withBytes());
        }
        try (App app = App.of(Yard.IN_METRES, AWAKE)) {
            IntStream.range(0, 500)
                    .forEach(room -> app.context().getBean(Rooms.class).open("room" + room, SmallPile.class));
            app.clock().step(STEPS);
            System.out.printf(
                    "| a tick of 500 rooms of 20 bodies | %s | |%n",
                    measure(() -> app.clock().step(1), STEPS).withBytes());
        }
    }

    private static void pile(int bodies, boolean print) {
        try (App app = App.of(Yard.IN_METRES, AWAKE)) {
            Yard yard = Yard.pile(bodies);
            yard.spawnIn(app.world());
            app.clock().step(1);
            Cost ours = measure(() -> app.clock().step(1), STEPS);
            String theirs = "";
            if (bodies <= 5000) {
                var peer = yard.inDyn4j(false);
                peer.step(1);
                theirs = "%.0f".formatted(measure(() -> peer.step(1), STEPS).micros);
            }
            if (print) {
                System.out.printf("| a step of %,d bodies | %s | %s |%n", bodies, ours.withBytes(), theirs);
            }
        }
    }

    private record Cost(double micros, long bytes) {
        String withBytes() {
            return "%.0f | %d".formatted(micros, bytes);
        }
    }

    private static Cost measure(Runnable work, int times) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = threads.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        for (int i = 0; i < times; i++) {
            work.run();
        }
        return new Cost(
                (System.nanoTime() - start) / 1e3 / times, (threads.getCurrentThreadAllocatedBytes() - bytes) / times);
    }
}
