package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.benchmarks.Components.Position;
import dev.mainspring.benchmarks.Components.Velocity;
import dev.mainspring.engine.Engine;
import dev.mainspring.room.Rooms;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Mut;
import dev.mainspring.world.World;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Arrays;

/** Rooms of 20 systems and 200 entities at 60 Hz, with profiling on: dropped ticks, and how long one takes to open. */
public final class RoomsLoad {

    private static final Duration WARM_UP = Duration.ofSeconds(Report.isOnce() ? 0 : 5);
    private static final Duration WINDOW = Duration.ofSeconds(Report.isOnce() ? 1 : 15);

    /** Each of the 20 is a method of its own, so that it is linked and compiled by itself, as a game's would be. */
    static final class Match {

        @System(STARTUP)
        void populate(World world) {
            Components.populate(world, 200);
        }

        @System(UPDATE)
        void move(Mut<Position> position, Velocity velocity, Tick tick) {
            Position p = position.get();
            position.set(new Position(p.x() + velocity.x() * tick.delta(), p.y() + velocity.y() * tick.delta()));
        }

        @System(UPDATE)
        void move1(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move2(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move3(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move4(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move5(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move6(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move7(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move8(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move9(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move10(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move11(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move12(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move13(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move14(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move15(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move16(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move17(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move18(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }

        @System(UPDATE)
        void move19(Mut<Position> position, Velocity velocity, Tick tick) {
            move(position, velocity, tick);
        }
    }

    private RoomsLoad() {}

    public static void main(String[] args) throws InterruptedException {
        try (App app = App.of(
                "mainspring.clock.mode=real-time",
                "mainspring.profiling.enabled=true",
                "mainspring.rooms.grace-period=0s")) {
            for (int count : Report.isOnce() ? new int[] {3} : new int[] {200, 1000}) {
                measure(app, count);
            }
        }
    }

    /** Adds rooms, among those that are running, until there are this many. */
    private static void measure(App app, int count) throws InterruptedException {
        Rooms rooms = app.context().getBean(Rooms.class);
        MeterRegistry meters = app.context().getBean(MeterRegistry.class);
        double droppedAtFirst = dropped(meters);
        double[] openings = new double[count - rooms.count()];
        for (int i = 0; i < openings.length; i++) {
            long start = java.lang.System.nanoTime();
            rooms.open("room" + rooms.count(), Match.class);
            openings[i] = (java.lang.System.nanoTime() - start) / 1e6;
        }
        double first = openings[0];
        Arrays.sort(openings);
        Thread.sleep(WARM_UP.toMillis());

        double dropped = dropped(meters);
        long ticks = meters.get("mainspring.tick").timer().count();
        Duration cpu = cpu();
        Thread.sleep(WINDOW.toMillis());
        java.lang.System.out.printf(
                "%d rooms: %.0f dropped ticks in %d s (%.0f while opening and warming up), %.1f ticks a second each, on"
                        + " %.2f cores. Opening: the first %.1f ms, p50 %.1f ms, p99 %.1f ms%n",
                count,
                dropped(meters) - dropped,
                WINDOW.toSeconds(),
                dropped - droppedAtFirst,
                (meters.get("mainspring.tick").timer().count() - ticks) / (count + 1.0) / WINDOW.toSeconds(),
                (double) cpu().minus(cpu).toNanos() / WINDOW.toNanos(),
                first,
                openings[openings.length / 2],
                openings[openings.length * 99 / 100]);
        App.check(rooms.count() == count, "every room is still open");
        rooms.names().forEach(name -> App.check(hasMoved(rooms.find(name).orElseThrow()), "the entities moved"));
    }

    private static boolean hasMoved(Engine room) {
        return room.submit(world -> world.query(Position.class).stream().allMatch(position -> position.x() > 0))
                .join();
    }

    private static double dropped(MeterRegistry meters) {
        return meters.get("mainspring.ticks.dropped").functionCounter().count();
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
