package dev.mainspring.room;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.message.MessageReader;
import dev.mainspring.room.RoomRefusedException.Reason;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.task.AsyncTaskExecutor;

/** Rooms on the threads that they share. */
@Timeout(120)
class RunningRoomsTest {

    record Count(long ticks) implements EntityComponent {}

    static class Shared {
        final CountDownLatch release = new CountDownLatch(1);
        final List<Object> seen = new CopyOnWriteArrayList<>();
    }

    static class Counter {
        @System(STARTUP)
        void start(Commands commands) {
            commands.spawn(new Count(0));
        }

        @System(value = UPDATE, parallel = true)
        void count(Mut<Count> count) {
            count.set(new Count(count.get().ticks() + 1));
        }

        @System(UPDATE)
        void look(Query<Count> counts, Tick tick) {
            assertThat(counts.single().ticks()).isEqualTo(tick.number());
        }
    }

    static class FiveTicks {
        @System(value = UPDATE, every = 5)
        void end(Engine engine) {
            engine.exit(5);
        }
    }

    static class Hanging {
        @System(UPDATE)
        void hang(Shared shared) throws InterruptedException {
            shared.seen.add("hanging");
            shared.release.await();
        }
    }

    static class Throwing {
        @System(UPDATE)
        void fail() {
            throw new StackOverflowError();
        }
    }

    static class Match {
        @System(UPDATE)
        void wrapUp(
                MessageReader<Draining> draining,
                Engine engine,
                Shared shared,
                Rooms rooms,
                ApplicationAvailability availability) {
            draining.forEach(notice -> {
                shared.seen.add(availability.getReadinessState());
                shared.seen.add(((RoomRefusedException) catchThrowable(() -> rooms.open("late"))).reason());
                engine.exit(3);
            });
        }

        @System(SHUTDOWN)
        void save(Shared shared, AsyncTaskExecutor executor) {
            shared.seen.add(executor.submitCompletable(() -> "saved").join());
        }
    }

    private static long ticks(Engine room) {
        return room.submit(world -> world.query(Count.class).single().ticks()).join();
    }

    @Test
    void roomsThatHangOrThrowStopNeitherTheOthersNorTheProcess() {
        try (ConfigurableApplicationContext server =
                Server.start(Shared.class, "mainspring.clock.shutdown-timeout=200ms")) {
            Rooms rooms = server.getBean(Rooms.class);
            Shared shared = server.getBean(Shared.class);
            IntStream.range(0, 10).forEach(i -> rooms.open("hung" + i, Hanging.class));
            await().until(() -> shared.seen.size() == 10);

            assertThat(rooms.open("throws", Throwing.class).exited().join()).isEqualTo(1);
            assertThat(rooms.open("sound", FiveTicks.class).exited().join()).isEqualTo(5);
            assertThat(server.getBean(ApplicationAvailability.class).getLivenessState())
                    .isEqualTo(LivenessState.CORRECT);

            Engine hung = rooms.find("hung0").orElseThrow();
            CompletableFuture<Integer> waiting = hung.submit(World::count);
            hung.close();
            assertThat(hung.exited().join()).isEqualTo(1);
            assertThatThrownBy(waiting::join).hasMessageContaining("has ended");
            assertThat(rooms.count()).isEqualTo(9);

            shared.release.countDown();
            await().until(() -> roomThreads() == 3);
        }
        assertThat(roomThreads()).isZero();
    }

    private static long roomThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("mainspring-room-"))
                .count();
    }

    @Test
    void aRoomsClockPausesStepsAndResumesAndGuardsItsWorld() {
        try (ConfigurableApplicationContext server = Server.start(Shared.class)) {
            Rooms rooms = server.getBean(Rooms.class);
            EngineRuntime room = (EngineRuntime) rooms.open("a", Counter.class);
            World world = room.context().world();
            EngineClock clock = room.clock();
            clock.pause();
            long paused = ticks(room);
            clock.step(3);
            assertThat(ticks(room)).isEqualTo(paused + 3);

            assertThatThrownBy(world::count).hasMessageContaining("Engine.submit");
            assertThatThrownBy(rooms.open("b").submit(other -> world.count())::join)
                    .hasMessageContaining("Engine.submit");

            clock.resume();
            await().until(() -> ticks(room) > paused + 10);

            server.pause();
            assertThat(clock.isRunning()).isFalse();
            long held = ticks(room);
            server.restart();
            await().until(() -> ticks(room) > held);
        }
    }

    @Test
    void unpacedRoomsTakeTurns() {
        try (ConfigurableApplicationContext server = Server.start(Shared.class, "mainspring.clock.mode=unpaced")) {
            server.getBean(EngineClock.class).pause();
            List<Engine> open = IntStream.range(0, 6)
                    .mapToObj(i -> server.getBean(Rooms.class).open("r" + i, Counter.class))
                    .toList();
            await().until(() -> open.stream().allMatch(room -> ticks(room) > 2_000));
        }
    }

    @Test
    void atShutdownTheServerTurnsUnreadyRefusesRoomsAndLetsThoseRunningFinish() {
        ConfigurableApplicationContext server = Server.start(Shared.class, "mainspring.rooms.grace-period=1h");
        Shared shared = server.getBean(Shared.class);
        Engine room = server.getBean(Rooms.class).open("a", Match.class);
        server.close();

        assertThat(room.exited().join()).isEqualTo(3);
        assertThat(shared.seen).containsExactly(ReadinessState.REFUSING_TRAFFIC, Reason.SHUTTING_DOWN, "saved");
    }

    @Test
    void aRoomThatOutlastsTheGracePeriodIsClosed() {
        ConfigurableApplicationContext server = Server.start(Shared.class, "mainspring.rooms.grace-period=50ms");
        Engine room = server.getBean(Rooms.class).open("a", Counter.class);
        server.close();

        assertThat(room.exited().join()).isZero();
    }

    static class SlowToSave {
        @System(SHUTDOWN)
        void save(EngineClock clock) {
            clock.sleep(Duration.ofMillis(10));
        }
    }

    @Test
    void aRoomThatQueuesBehindOthersAtShutdownIsNotGivenUp() {
        ConfigurableApplicationContext server =
                Server.start(Shared.class, "mainspring.rooms.threads=1", "mainspring.clock.shutdown-timeout=1s");
        List<Engine> open = IntStream.range(0, 150)
                .mapToObj(i -> server.getBean(Rooms.class).open("r" + i, SlowToSave.class))
                .toList();

        server.close();

        assertThat(open).allMatch(room -> room.exited().join() == 0);
    }

    @Test
    void aBadPropertyFailsStartUpByName() {
        assertThatThrownBy(() -> Server.start(Shared.class, "mainspring.rooms.threads=0"))
                .hasStackTraceContaining("mainspring.rooms.threads must be from 1 to 1024");
    }

    @Test
    void threadsClassesAndHeapStayFlatAsRoomsOpenAndClose() {
        int count = Boolean.getBoolean("endurance") ? 10_000 : 1_000;
        try (ConfigurableApplicationContext server = Server.start(Shared.class)) {
            Rooms rooms = server.getBean(Rooms.class);
            churn(rooms, "warm", 600);
            long heap = heapAfterCollection();
            long classes = ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount();

            WeakReference<Engine> sample = churn(rooms, "room", count);

            assertThat(heapAfterCollection() - heap).isLessThan(1_000_000);
            assertThat(sample.get()).isNull();
            assertThat(ManagementFactory.getClassLoadingMXBean().getTotalLoadedClassCount() - classes)
                    .isLessThan(100);
            await().until(() -> roomThreads() == 3);
            assertThat(rooms.count()).isZero();
        }
    }

    private static WeakReference<Engine> churn(Rooms rooms, String prefix, int count) {
        WeakReference<Engine> middle = new WeakReference<>(null);
        for (int i = 0; i < count; i++) {
            try (EngineRuntime room = (EngineRuntime) rooms.open(prefix + i, Counter.class)) {
                room.clock().step(1);
                middle = i == count / 2 ? new WeakReference<>(room) : middle;
            }
        }
        return middle;
    }

    private static long heapAfterCollection() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
