package dev.mainspring.clock;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.World;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@Timeout(60)
@ExtendWith(OutputCaptureExtension.class)
class ThreadClockTest {

    static class Counter {
        final AtomicLong ticks = new AtomicLong();
        final AtomicInteger early = new AtomicInteger();
        volatile Tick last;
        volatile Thread thread;

        @System(STARTUP)
        void start(Log log, Commands commands, EngineClock clock) {
            commands.spawn(new Health(1));
            clock.oneshot(() -> early.set(clock.isRunning() ? 1 : -1));
            log.add("start");
        }

        @System(UPDATE)
        void count(Tick tick) {
            assertThat(tick.number()).isEqualTo(ticks.get() + 1);
            last = tick;
            thread = Thread.currentThread();
            ticks.incrementAndGet();
        }

        @System(SHUTDOWN)
        void stop(Log log) {
            log.add("shutdown");
        }
    }

    private final TestApp app =
            TestApp.start(Counter.class, "mainspring.clock.mode=real-time", "mainspring.clock.frequency=200");
    private final EngineClock clock = app.clock();
    private final Counter counter = app.bean(Counter.class);

    @AfterEach
    void close() {
        app.close();
    }

    private void awaitTicks(int more) {
        long target = counter.ticks.get() + more;
        await().pollInterval(Duration.ofMillis(5)).until(() -> counter.ticks.get() >= target);
    }

    /** The clock thread waits with no deadline, so it uses no processor time and no tick can come. */
    private void assertStandsStill() {
        long ticks = counter.ticks.get();
        await().pollInterval(Duration.ofMillis(5)).until(() -> counter.thread.getState() == Thread.State.WAITING);
        assertThat(app.engine().submit(World::count).join()).isOne();
        assertThat(counter.ticks).hasValue(ticks);
    }

    @Test
    void aTickHasAFixedStepAndAMeasuredOne() {
        awaitTicks(3);
        clock.pause();

        assertThat(counter.last.delta()).isEqualTo(0.005f);
        assertThat(counter.last.elapsed()).isEqualTo(counter.last.number() / 200.0);
        assertThat(counter.last.realDelta()).isPositive();
        assertThat(counter.thread.getName()).isEqualTo("mainspring-clock");
    }

    @Test
    void aPausedClockStandsStillStepsAndResumes() {
        awaitTicks(1);
        clock.pause();
        assertStandsStill();
        assertThat(clock.isRunning()).isTrue();

        long before = counter.ticks.get();
        clock.step(1000);
        assertThat(counter.ticks).hasValue(before + 1000);
        assertStandsStill();
        assertThatThrownBy(app.world()::count).hasMessageContaining("Engine.submit");

        clock.resume();
        awaitTicks(2);
    }

    @Test
    void aStoppedClockGivesUpTheWorldAndStartsAgainWithoutASecondStartUp() {
        awaitTicks(1);
        clock.stop();
        assertThat(app.world().count()).isOne();
        assertStandsStill();
        assertThat(clock.isRunning()).isFalse();

        clock.start();
        awaitTicks(2);
        assertThat(app.log()).containsExactly("start");
    }

    @Test
    void springPausingTheContextStopsTheClockAndShutdownRunsOnceAtTheRealClose() {
        Log log = app.bean(Log.class);
        awaitTicks(1);
        app.context().pause();
        assertStandsStill();
        app.context().restart();
        awaitTicks(2);
        app.context().pause();
        assertThat(log.take()).containsExactly("start");

        app.close();
        assertThat(log.take()).containsExactly("shutdown");
        assertThat(counter.thread.isAlive()).isFalse();
    }

    @Test
    void stoppingAndStartingTheContextResumesTheEngineAndShutdownRunsOnceAtTheClose() {
        Log log = app.bean(Log.class);
        awaitTicks(1);
        app.context().stop();
        assertStandsStill();
        app.context().start();
        awaitTicks(2);
        app.context().restart();
        awaitTicks(2);
        app.context().stop();
        assertThat(log.take()).containsExactly("start");

        app.close();
        assertThat(log.take()).containsExactly("shutdown");
    }

    @Test
    void speedChangesTheRateAndNotTheStep() {
        clock.setSpeed(1e-9);
        clock.pause();
        clock.resume();
        long slow = app.engine().submit(world -> counter.ticks.get()).join();
        clock.sleep(Duration.ofMillis(20));
        assertThat(counter.ticks).hasValue(slow);

        clock.setSpeed(1000);
        awaitTicks(5000);
        assertThat(counter.last.delta()).isEqualTo(0.005f);
        assertThatThrownBy(() -> clock.setSpeed(0)).hasMessageContaining("pause()");
    }

    @Test
    void manyThreadsStoppingAndStartingLoseNoTickAndLeaveOneThread() {
        clock.setSpeed(100);
        List<Runnable> controls = List.of(clock::stop, clock::start, clock::pause, clock::resume, () -> clock.step(2));
        ExecutorService threads = Executors.newFixedThreadPool(8);
        CompletableFuture.allOf(IntStream.range(0, 8)
                        .mapToObj(seed -> CompletableFuture.runAsync(
                                () -> new Random(seed)
                                        .ints(300, 0, controls.size())
                                        .forEach(i -> controls.get(i).run()),
                                threads))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
        threads.shutdown();
        Thread before = counter.thread;
        clock.start();
        clock.resume();

        awaitTicks(10);
        assertThat(counter.thread).isSameAs(before);
        assertThat(app.log()).containsExactly("start");
    }

    @Test
    void jobsWaitForTheStartAreInterruptedByAStopAndRepeatAfterTheNextStart() throws InterruptedException {
        await().until(() -> counter.early.get() != 0);
        assertThat(counter.early).as("a job from start-up ran after the start").hasValue(1);
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        clock.stop();
        clock.job(
                name -> {
                    events.add(name + " runs while " + clock.isRunning());
                    clock.sleep(Duration.ofDays(1));
                    events.add(name + " interrupted " + Thread.currentThread().isInterrupted());
                },
                "job");

        for (int round = 0; round < 2; round++) {
            clock.start();
            assertThat(events.take()).isEqualTo("job runs while true");
            clock.stop();
            assertThat(events.take()).isEqualTo("job interrupted true");
        }
    }

    @Test
    void aJobThatThrowsIsLoggedAndEndsAlone(CapturedOutput output) {
        AtomicInteger failures = new AtomicInteger();
        AtomicInteger once = new AtomicInteger();
        clock.job(() -> {
            failures.incrementAndGet();
            throw new IllegalStateException("bad job");
        });
        clock.oneshot(once::addAndGet, 5);
        await().until(() -> output.getAll().contains("bad job") && once.get() == 5);

        clock.stop();
        clock.start();
        awaitTicks(5);
        assertThat(List.of(failures.get(), once.get())).containsExactly(1, 5);
    }

    @Test
    void awaitStartReturnsAtTheStartAndGivesUpAtTheEnd() {
        clock.stop();
        CompletableFuture<Boolean> waiter = CompletableFuture.supplyAsync(() -> {
            clock.awaitStart();
            return clock.isRunning();
        });
        clock.start();
        assertThat(waiter.join()).isTrue();

        app.engine().close();
        assertThatThrownBy(clock::awaitStart).isInstanceOf(java.util.concurrent.CancellationException.class);
    }

    @Test
    void sleepIsNeverShortAndSaysHowLongItWas() {
        for (Duration asked : List.of(Duration.ZERO, Duration.ofNanos(1500), Duration.ofMillis(3))) {
            long start = java.lang.System.nanoTime();
            Duration slept = clock.sleep(asked);

            assertThat(slept).isBetween(asked, Duration.ofNanos(java.lang.System.nanoTime() - start));
        }
    }
}
