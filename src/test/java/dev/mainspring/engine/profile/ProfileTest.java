package dev.mainspring.engine.profile;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.SlowTick.Part;
import dev.mainspring.system.Mod;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.event.EventListener;

/** The systems here move the probe's time themselves, so every figure is exact. */
@MainspringTest(value = ProfileTest.Work.class, properties = "mainspring.clock.frequency=100")
class ProfileTest {

    record Cell(int value) implements EntityComponent {}

    static class Work {
        long now;
        long readings;
        long listening;
        final Map<Long, Runnable> surprises = new ConcurrentHashMap<>();
        volatile Object garbage;

        @System(STARTUP)
        void fill(Commands commands) {
            for (int i = 0; i < 1000; i++) {
                commands.spawn(new Cell(i));
            }
        }

        @System(UPDATE)
        void outer(Mod<Work> work) {
            now += 1000;
            work.run(Work::inner);
            work.run(Work::inner);
        }

        @System
        void inner(Tick tick) {
            now += 200;
            surprises.getOrDefault(tick.number(), () -> {}).run();
        }

        @System(UPDATE)
        void next() {
            now += 30;
        }

        @System(value = PRE_UPDATE, parallel = true)
        void alone(Cell cell) {
            garbage = new long[14];
        }

        @EventListener
        void listen(Tick tick) {
            now += listening;
        }

        long read() {
            readings++;
            return now;
        }
    }

    @Autowired
    EngineTester engine;

    @Autowired
    Work work;

    private Profile profile;

    @BeforeEach
    void recordByTheSystemsOwnTime(@Autowired EngineRuntime runtime) {
        profile = new Profile(
                runtime, new ProfileSettings(Duration.ofSeconds(2), new ProfileSettings.Listener() {}, work::read));
        profile.record();
    }

    @Test
    void selfTimeLeavesOutWhatASystemRuns() {
        engine.tick(250);

        SystemFigures outer = profile.system("work.outer");
        assertThat(outer.meanNanos()).isEqualTo(1400);
        assertThat(outer.meanSelfNanos()).isEqualTo(1000);
        assertThat(outer.calls()).containsExactly(new SystemFigures.Call("work.inner", 500, 100_000));
        assertThat(outer.windowCount()).isEqualTo(150).isEqualTo(profile.windowTicks());
        assertThat(profile.system("work.inner").budgetShare()).isCloseTo(400 / 1e7, within(1e-12));
        assertThat(profile.system("work.next").totalNanos()).isEqualTo(250 * 30);
        assertThat(profile.ticks().meanNanos()).isEqualTo(1430);
    }

    @Test
    void neighboursShareOneReadingOfTheTime(@Autowired EngineRuntime runtime) {
        engine.tick(2);
        long before = work.readings;
        engine.tick();
        long withNext = work.readings - before;

        runtime.context().find(SystemId.system(Work::next)).setEnabled(false);
        before = work.readings;
        engine.tick();

        assertThat(withNext - (work.readings - before)).isEqualTo(1);
    }

    @Test
    void aSlowTickNamesTheInnermostCulpritAndOutlastsWorseOnesBeforeIt() {
        LongStream.rangeClosed(1, 10).forEach(tick -> work.surprises.put(tick, () -> work.now += 90_000_000));
        work.surprises.put(350L, () -> work.now += 5_000_000);
        engine.tick(1100);

        SlowTick worst = profile.slowTicks().get(0);
        assertThat(worst.tick()).isEqualTo(350);
        assertThat(worst.culprit()).isEqualTo("work.inner");
        assertThat(worst.systems())
                .contains(
                        new Part("work.outer", 0, 1, 0, 10_001_400, 1000),
                        new Part("work.inner", 1, 2, 1000, 10_000_400, 10_000_400));
        assertThat(profile.slowTicks()).hasSize(30);
    }

    @Test
    void aSlowListenerIsBlamedOnNoSystem() {
        work.listening = 50_000;
        engine.tick(3);

        assertThat(profile.slowTicks()).extracting(SlowTick::culprit).containsOnly(SlowTick.OUTSIDE_SYSTEMS);
        assertThat(profile.system("work.next").maxNanos()).isEqualTo(30);
    }

    @Test
    void aCollectionIsNotedInTheTickThatItFellIn() {
        work.surprises.put(2L, () -> {
            work.now += 1000;
            java.lang.System.gc();
        });
        engine.tick(3);

        assertThat(profile.slowTicks().get(0).gcCount()).isGreaterThanOrEqualTo(2);
        assertThat(profile.slowTicks()).anyMatch(tick -> tick.gcCount() == 0);
    }

    @Test
    void theCallThatFailedIsCounted() {
        work.surprises.put(2L, () -> {
            throw new ArithmeticException();
        });

        assertThatThrownBy(() -> engine.tick(2)).isInstanceOf(ArithmeticException.class);
        assertThat(profile.system("work.outer").totalNanos()).isEqualTo(1400 + 1200);
    }

    @Test
    void theAllocationsOfAParallelSystemAreCountedOnEveryWorker() {
        engine.tick(200);

        assertThat(profile.system("work.alone").bytesPerCall()).isBetween(128_000L, 160_000L);
        assertThat(profile.system("work.next").bytesPerCall()).isZero();
    }

    @Test
    void aFlightRecordingGetsTheTicksAndSystemsOfItsOwnTimeOnly(@TempDir Path folder) throws IOException {
        engine.tick(2);
        try (jdk.jfr.Recording recording = new jdk.jfr.Recording()) {
            recording.start();
            engine.tick(3);
            recording.stop();
            engine.tick(2);
            recording.dump(folder.resolve("ticks.jfr"));
        }

        List<RecordedEvent> events = RecordingFile.readAllEvents(folder.resolve("ticks.jfr"));
        assertThat(events)
                .filteredOn(event -> event.getEventType().getName().equals("mainspring.Tick"))
                .extracting(event -> event.getLong("tick"))
                .containsExactlyInAnyOrder(3L, 4L, 5L);
        assertThat(events)
                .filteredOn(event ->
                        event.hasField("system") && event.getString("system").equals("work.outer"))
                .extracting(event -> event.getDuration("selfTime").toNanos())
                .containsExactly(1000L, 1000L, 1000L);
    }
}
