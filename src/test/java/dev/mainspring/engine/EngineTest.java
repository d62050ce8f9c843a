package dev.mainspring.engine;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.message.MessageReader;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Query;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Timeout(60)
@ExtendWith(OutputCaptureExtension.class)
class EngineTest {

    private static final String UNPACED = "mainspring.clock.mode=unpaced";

    static class Fragile {
        @System(UPDATE)
        void hurt(Entity entity, Health health, Commands commands, Tick tick) {
            commands.spawn(new Name("half done"));
            if (health.points() == 0 && tick.number() == 2) {
                throw new ArithmeticException("no health");
            }
        }

        @System(POST_UPDATE)
        void later(Log log, Tick tick) {
            log.add("finished " + tick.number());
        }

        @System(SHUTDOWN)
        void broken() {
            throw new IllegalStateException("bad goodbye");
        }

        @System(SHUTDOWN)
        void stop(Log log, World world) {
            log.add("shutdown with " + world.count());
        }
    }

    @Test
    void aSystemThatThrowsEndsTheEngineAndIsNamedWithItsTickAndEntity(CapturedOutput output) {
        try (TestApp app = TestApp.start(Fragile.class)) {
            app.world().spawn(new Health(1));
            Entity weak = app.world().spawn(new Health(0));

            assertThatThrownBy(() -> app.tick(5))
                    .isInstanceOf(ArithmeticException.class)
                    .hasMessage("no health");
            assertThat(output).contains("The system fragile.hurt failed in tick 2, on " + weak, "bad goodbye");
            assertThat(app.log()).containsExactly("finished 1", "shutdown with 4");
            assertThat(app.engine().exited()).isCompletedWithValue(1);
            assertThatThrownBy(app.engine().submit(World::count)::join).hasMessageContaining("fragile.hurt");
            assertThatThrownBy(() -> app.tick(1)).hasMessageContaining("has ended");
        }
    }

    static class Stillborn {
        static final List<CompletableFuture<?>> EARLY = new ArrayList<>();

        Stillborn(Engine engine) {
            EARLY.add(engine.submit(World::count));
        }

        @System(STARTUP)
        void start() throws IOException {
            throw new IOException("no assets");
        }
    }

    @Test
    void aStartUpSystemThatThrowsFailsTheContextAndLeavesNoThreadOrFuture() {
        List<String> before = TestApp.engineThreads();

        assertThatThrownBy(() -> TestApp.start(Stillborn.class, UNPACED)).hasRootCauseMessage("no assets");
        assertThat(Stillborn.EARLY).singleElement().matches(CompletableFuture::isCompletedExceptionally);
        await().until(() -> before.containsAll(TestApp.engineThreads()));
    }

    static class Eager {
        final CompletableFuture<Integer> early;

        Eager(Engine engine) {
            early = engine.submit(World::count);
        }

        @System(STARTUP)
        void start(Commands commands) {
            commands.spawn();
        }

        @System
        void submits(Engine engine, Log log) {
            log.add(catchThrowable(() -> engine.execute(world -> {}).join()).getMessage());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"manual", "real-time", "unpaced"})
    void tasksWaitForTheStartFailAloneAndFailAfterTheEnd(String mode) {
        try (TestApp app = TestApp.start(Eager.class, "mainspring.clock.mode=" + mode)) {
            Engine engine = app.engine();
            assertThatThrownBy(engine.submit(world -> world.get(Entity.NONE, Health.class))::join)
                    .hasMessageContaining("never spawned");
            assertThatThrownBy(engine.run(system("eager.sumbits"))::join).hasMessageContaining("Did you mean");
            assertThat(app.bean(Eager.class).early.join()).isOne();

            engine.run(system(Eager::submits)).join();
            assertThat(app.log()).singleElement().asString().contains("would wait for itself");

            engine.exit(3);
            engine.exit(4);
            assertThat(engine.exited().join()).isEqualTo(3);
            assertThatThrownBy(engine.submit(World::count)::join).hasMessageContaining("has ended");
            assertThatThrownBy(() -> engine.send("late")).hasMessageContaining("has ended");
            assertThat(engine.trySend("late")).isFalse();
        }
    }

    @Test
    void whatIsChainedToAFutureRunsOffTheClockThreadAndMayWaitForAnother() {
        try (TestApp app = TestApp.start(UNPACED)) {
            Semaphore chained = new Semaphore(0);
            CompletableFuture<String> thread = app.engine()
                    .execute(world -> chained.acquireUninterruptibly())
                    .thenApply(done -> app.engine().submit(World::count).join()
                            + Thread.currentThread().getName());
            chained.release();

            assertThat(thread.orTimeout(30, TimeUnit.SECONDS).join()).doesNotContain("clock");
        }
    }

    @Test
    void underAManualClockAnotherThreadsTaskWaitsForTheNextStepAndTheWorldRefusesThatThread() {
        try (TestApp app = TestApp.start()) {
            CompletableFuture<Integer> count = CompletableFuture.supplyAsync(() -> {
                        assertThatThrownBy(app.world()::spawn).hasMessageContaining("Engine.submit");
                        return List.of(app.engine().submit(World::count));
                    })
                    .join()
                    .get(0);
            assertThat(count).isNotDone();

            app.tick(1);
            assertThat(count).isCompletedWithValue(0);
        }
    }

    @Test
    void noFutureIsLeftPendingWhenTasksRaceWithTheEnd() {
        for (int round = 0; round < 10; round++) {
            try (TestApp app = TestApp.start(UNPACED)) {
                Engine engine = app.engine();
                List<CompletableFuture<Integer>> futures = IntStream.range(0, 2000)
                        .parallel()
                        .mapToObj(i -> {
                            if (i == 700) {
                                engine.exit(0);
                            }
                            return engine.submit(World::count);
                        })
                        .toList();

                await().pollInterval(Duration.ofMillis(5))
                        .until(() -> futures.stream().allMatch(CompletableFuture::isDone));
            }
        }
    }

    record Numbered(int sender, int number) {}

    static class Receiver {
        final Map<Integer, List<Integer>> received = new HashMap<>();

        @System(value = UPDATE)
        void read(MessageReader<Numbered> messages) {
            messages.forEach(message -> received.computeIfAbsent(message.sender(), key -> new ArrayList<>())
                    .add(message.number()));
        }

        @System(SHUTDOWN)
        void leftOver(Log log, MessageReader<String> goodbyes) {
            goodbyes.forEach(log::add);
        }
    }

    @Test
    void whenEightThreadsFloodTheInboxEveryAcceptedMessageArrivesOnceInItsSendersOrder() {
        try (TestApp app = TestApp.start(
                Receiver.class,
                "mainspring.clock.mode=real-time",
                "mainspring.clock.frequency=500",
                "mainspring.inbox.capacity=256")) {
            Engine engine = app.engine();
            ExecutorService threads = Executors.newFixedThreadPool(8);
            AtomicLong refused = new AtomicLong();
            List<CompletableFuture<List<Integer>>> senders = IntStream.range(0, 8)
                    .mapToObj(sender -> CompletableFuture.supplyAsync(() -> flood(engine, sender, refused), threads))
                    .toList();
            Map<Integer, List<Integer>> accepted = new HashMap<>();
            IntStream.range(0, 8)
                    .forEach(sender -> accepted.put(sender, senders.get(sender).join()));
            threads.shutdown();
            app.clock().step(1);

            assertThat(app.bean(Receiver.class).received).isEqualTo(accepted);
            assertThat(refused).hasPositiveValue();
        }
    }

    /** Each sender gets more through than the inbox holds, so ticks must have gone on. */
    private static List<Integer> flood(Engine engine, int sender, AtomicLong refused) {
        List<Integer> accepted = new ArrayList<>();
        for (int number = 0; accepted.size() < 1000; number++) {
            if (engine.trySend(new Numbered(sender, number))) {
                accepted.add(number);
            } else {
                refused.incrementAndGet();
            }
        }
        return accepted;
    }

    @Test
    void trySendLeavesRoomForAGoodbyeWhichArrivesEvenIfNoTickFollows() {
        try (TestApp app = TestApp.start(Receiver.class, "mainspring.inbox.capacity=4")) {
            Engine engine = app.engine();
            assertThat(IntStream.range(0, 9).filter(engine::trySend).count()).isEqualTo(3);

            engine.send("goodbye");
            assertThatThrownBy(() -> engine.send("more"))
                    .isInstanceOf(InboxFullException.class)
                    .hasMessageContaining("mainspring.inbox.capacity");
            engine.exit(0);
            assertThat(app.log()).containsExactly("goodbye");
        }
    }

    static class Overloaded {
        @System(UPDATE)
        void crawl(EngineClock clock) {
            clock.sleep(Duration.ofMillis(5));
        }

        @System(RENDER)
        void draw(Log log) {
            log.add("frame");
        }

        @System(SHUTDOWN)
        void stop(Log log) {
            log.add("shutdown");
        }
    }

    @Test
    void whenTicksAlwaysOverrunFramesTasksAndShutdownAreStillServed() {
        try (TestApp app = TestApp.start(
                Overloaded.class,
                "mainspring.clock.mode=real-time",
                "mainspring.clock.frequency=1000",
                "mainspring.clock.max-catch-up=10ms")) {
            EngineRuntime engine = app.bean(EngineRuntime.class);
            await().until(() -> engine.clock().droppedTicks() > 0);
            CompletableFuture<Boolean> drawn = new CompletableFuture<>();
            engine.post(() -> {
                engine.render();
                drawn.complete(true);
            });

            assertThat(drawn.join()).isTrue();
            assertThat(engine.submit(World::count).join()).isZero();
            engine.close();
            assertThat(app.log()).containsExactly("frame", "shutdown");
        }
    }

    static class Ticking {
        long last;

        @System(UPDATE)
        void note(Tick tick, MessageReader<WorldLoaded> loaded, Query<Health> none, Commands commands, Log log) {
            last = tick.number();
            if (!loaded.isEmpty()) {
                loaded.forEach(log::add);
            }
        }

        @System(value = UPDATE, parallel = true)
        void rows(@Changed Health health, Rng rng) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"manual", "unpaced"})
    void stopAfterEndsTheEngineAtExactlyThatTick(String mode) {
        try (TestApp app =
                TestApp.start(Ticking.class, "mainspring.clock.mode=" + mode, "mainspring.clock.stop-after=25")) {
            app.tick(100);

            assertThat(app.engine().exited().join()).isZero();
            assertThat(app.bean(Ticking.class).last).isEqualTo(25);
        }
    }

    @Test
    void aRestoreBringsBackTheTickNumberAndSaysSo() {
        try (TestApp app = TestApp.start(Ticking.class)) {
            app.tick(3);
            Snapshot snapshot = app.world().snapshot();
            app.tick(10);
            app.world().restore(snapshot);

            assertThat(app.tick(1)).containsExactly("WorldLoaded[tick=3]");
            assertThat(app.bean(Ticking.class).last).isEqualTo(4);
        }
    }

    @Test
    void anIdleTickAllocatesNothingButItsTick() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (TestApp app = TestApp.start(Ticking.class)) {
            EngineClock clock = app.clock();
            clock.step(1000);
            long before = threads.getCurrentThreadAllocatedBytes();
            clock.step(10_000);

            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 10_000)
                    .isLessThanOrEqualTo(40);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clock.frequency=0",
                "clock.frequency=-60",
                "clock.frequency=NaN",
                "clock.frequency=fast",
                "clock.mode=warp",
                "clock.max-catch-up=-1s",
                "clock.stop-after=0",
                "clock.shutdown-timeout=0",
                "workers=0",
                "inbox.capacity=0",
                "seed=x"
            })
    void aBadPropertyFailsStartUpAndIsNamed(String setting) {
        assertThatThrownBy(() -> TestApp.start("mainspring." + setting))
                .hasStackTraceContaining("mainspring." + setting.substring(0, setting.indexOf('=')));
    }
}
