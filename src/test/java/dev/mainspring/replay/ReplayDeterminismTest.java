package dev.mainspring.replay;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.message.MessageReader;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Colony;
import dev.mainspring.scene.Colony.Feast;
import dev.mainspring.scene.Colony.Season;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.TestEngine;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.util.StringUtils;

@Timeout(120)
class ReplayDeterminismTest {
    private static final Path SAMPLE = Path.of("src/test/resources/files/colony-v1.replay");

    /** Adds up what it is sent, and does whatever a test wishes. */
    static class Tally {
        record Sum(long value) implements EntityComponent {}

        record Clock(long tick) implements EntityComponent {}

        BiConsumer<Long, World> wish = (tick, world) -> {};

        @System(STARTUP)
        void start(World world, Rng rng) {
            world.spawn(new Sum(rng.nextInt()), new Clock(0));
        }

        @System(UPDATE)
        void add(MessageReader<Integer> numbers, World world, Engine engine, Tick tick) {
            Entity entity = world.query(Entity.class).single();
            for (int number : numbers) {
                world.insert(entity, new Sum(world.get(entity, Sum.class).value() * 31 + number));
                if (number > 0) {
                    engine.send(-number);
                }
            }
            world.insert(entity, new Clock(tick.number()));
            wish.accept(tick.number(), world);
        }
    }

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void name() {
        file = folder.resolve("run.replay");
    }

    private TestEngine recording(Class<?> module, String... more) {
        return new TestEngine(module, StringUtils.addStringToArray(more, "mainspring.replay.record=" + file));
    }

    private TestEngine playing(Class<?> module, String... more) {
        return new TestEngine(
                module,
                StringUtils.concatenateStringArrays(
                        new String[] {"mainspring.seed=1234", "mainspring.replay.play=" + file}, more));
    }

    private long recordTally(int ticks, String... more) {
        try (TestEngine engine = recording(Tally.class, more)) {
            for (int tick = 1; tick <= ticks; tick++) {
                engine.engine().send(tick);
                engine.tick(1);
            }
            return engine.world().checksum();
        }
    }

    private static void spoil(World world) {
        world.insert(world.query(Entity.class).single(), new Tally.Sum(-1));
    }

    @Test
    void liveMessagesDoNotDisturbAPlaybackAndThoseOfSystemsArriveOnce() {
        long recorded = recordTally(70);
        try (TestEngine engine = playing(Tally.class)) {
            for (int tick = 0; tick < 70; tick++) {
                engine.engine().send(1000);
                engine.tick(1);
            }
            assertThat(engine.world().checksum()).isEqualTo(recorded);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 25, 24", "10, 30, 20", "60, 45, 0"})
    void theFirstChecksumThatDiffersIsReportedWithItsComponent(int interval, int reported, int equal) {
        recordTally(45, "mainspring.replay.checksum-interval=" + interval);
        try (TestEngine engine = playing(Tally.class)) {
            engine.bean(Tally.class).wish = (tick, world) -> {
                if (tick == 25) {
                    spoil(world);
                }
            };
            assertThatThrownBy(() -> engine.tick(45))
                    .isInstanceOf(ReplayException.class)
                    .hasMessageContainingAll(
                            "at tick " + reported + ", in " + Tally.Sum.class.getName() + ". ",
                            "equal at tick " + equal);
            assertThat(engine.engine().exited()).isCompletedWithValue(1);
        }
    }

    @Test
    void aPlaybackThatExitsEarlyDiffers() {
        recordTally(10);
        try (TestEngine engine = playing(Tally.class)) {
            engine.bean(Tally.class).wish = (tick, world) -> engine.engine().exit(0);
            assertThatThrownBy(() -> engine.tick(10))
                    .hasMessageContaining("exits in tick 1, and the recording has 9 more");
            assertThat(engine.engine().exited()).isCompletedWithValue(1);
        }
    }

    @Test
    void withNoWindowItPlaysUnpacedAndExits() {
        try (TestEngine engine = recording(Tally.class)) {
            engine.tick(36_000);
        }
        try (TestEngine engine = playing(Tally.class, "mainspring.clock.mode=real-time")) {
            assertThat(engine.engine().exited().join()).isZero();
            assertThat(engine.world().query(Tally.Clock.class).single().tick()).isEqualTo(36_000);
        }
    }

    static class Crash {
        public static void main(String[] args) {
            TestEngine engine = new TestEngine(Tally.class, "mainspring.replay.record=" + args[0]);
            engine.tick(12);
            engine.engine().send(5);
            engine.bean(Tally.class).wish = (tick, world) -> {
                java.lang.System.out.println("died at " + world.checksum());
                Runtime.getRuntime().halt(9);
            };
            engine.tick(1);
        }
    }

    @Test
    void aRecordingOfAProcessThatDiedPlaysIntoTheFatalTick() throws IOException {
        String output = TestEngine.output(TestEngine.fork(Crash.class, file));
        try (TestEngine engine = playing(Tally.class)) {
            assertThat(engine.bean(EngineFiles.class).player().orElseThrow().remaining())
                    .isEqualTo(13);
            engine.tick(13);
            assertThat(output).contains("died at " + engine.world().checksum());
        }
    }

    @Test
    void aTruncatedRecordingHasTheTicksBeforeTheCutAndACorruptOneIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLE);
        Random random = new Random(5);
        try (TestEngine engine = new TestEngine(Colony.class)) {
            Function<byte[], Long> ticksOf = bytes -> {
                Player player = new Player(
                        engine.bean(EngineRuntime.class),
                        engine.bean(Serialiser.class),
                        engine.bean(EngineFiles.class).saves(),
                        new ByteArrayResource(bytes),
                        true,
                        () -> false);
                player.open();
                player.close();
                return player.remaining();
            };
            int header = 24 + whole[12];
            List<Long> lengths = IntStream.rangeClosed(header, whole.length)
                    .mapToObj(cut -> ticksOf.apply(Arrays.copyOf(whole, cut)))
                    .toList();
            assertThat(lengths).isSorted().startsWith(0L).endsWith(40L).contains(1L, 20L, 39L);
            assertThat(ticksOf.apply(Arrays.copyOf(whole, whole.length + 4096))).isEqualTo(40);
            for (int i = 0; i < whole.length; i++) {
                byte[] damaged = i < header && i % 2 == 0 ? Arrays.copyOf(whole, i) : whole.clone();
                if (damaged.length > i) {
                    damaged[i] ^= (byte) (1 + random.nextInt(255));
                }
                assertThatThrownBy(() -> ticksOf.apply(damaged))
                        .isInstanceOf(BadFileException.class)
                        .hasMessageFindingMatch("truncated|damaged|not a Mainspring recording|format version");
            }
        }
    }

    @Test
    void aSubmitThatChangedTheWorldIsNamedWhenThePlaybackGetsThereAndOneThatReadIsNot() {
        try (TestEngine engine = recording(Tally.class)) {
            engine.tick(2);
            engine.engine().submit(World::count).join();
            engine.tick(3);
            engine.engine().execute(ReplayDeterminismTest::spoil).join();
            engine.tick(3);
        }
        try (TestEngine engine = playing(Tally.class)) {
            engine.tick(4);
            assertThatThrownBy(() -> engine.tick(1))
                    .hasMessageContainingAll(
                            "past tick 5", "ReplayDeterminismTest gave to Engine.submit changed the world");
        }
    }

    @Test
    void aMessageThatIsNotPlainDataEndsTheRecordingAndNotTheGame() {
        try (TestEngine engine = recording(Tally.class)) {
            engine.tick(2);
            engine.engine().send(new Random());
            engine.tick(2);
        }
        try (TestEngine engine = playing(Tally.class)) {
            assertThatThrownBy(() -> engine.tick(2)).hasMessageContainingAll("past tick 2", "java.util.Random");
        }
    }

    @Test
    void aRecordingReplacesAFileOnlyIfAskedAndNeverTheOneItPlays() throws IOException {
        Files.writeString(file, "precious");
        assertThatThrownBy(() -> recordTally(1)).rootCause().hasMessageContaining("mainspring.replay.overwrite=true");
        assertThat(file).hasContent("precious");

        recordTally(1, "mainspring.replay.overwrite=true");
        assertThatThrownBy(() ->
                        playing(Tally.class, "mainspring.replay.record=" + file, "mainspring.replay.overwrite=true"))
                .rootCause()
                .hasMessageContaining("being played");
        assertThatThrownBy(() -> playing(Tally.class, "mainspring.clock.frequency=50"))
                .rootCause()
                .hasMessageContaining("mainspring.clock.frequency=60");
    }

    @Test
    void aPlaybackSavesAndLoadsAsTheRunDidButLeavesThePlayersSaveAlone() throws IOException {
        Path save = folder.resolve("quick.save");
        Function<TestEngine, Long> run = engine -> {
            Iterator<Integer> step = IntStream.range(0, 20).iterator();
            engine.bean(Tally.class).wish = (tick, world) -> {
                switch (step.next()) {
                    case 5 -> engine.bean(Saves.class).save(save);
                    case 12 -> engine.bean(Saves.class).load(save);
                    default -> {}
                }
            };
            engine.tick(20);
            return engine.world().query(Tally.Clock.class).single().tick();
        };
        try (TestEngine engine = recording(Tally.class, "mainspring.replay.checksum-interval=1")) {
            assertThat(run.apply(engine)).isEqualTo(13);
        }
        Files.writeString(save, "later progress");
        try (TestEngine engine = playing(Tally.class)) {
            assertThat(run.apply(engine)).isEqualTo(13);
        }
        assertThat(save).hasContent("later progress");
    }

    /** The sample is never written again: every later release must play it. */
    @Test
    @SuppressWarnings("unchecked")
    void theStoredRecordingOfVersionOnePlaysWithItsMessagesAndAStateSetFromOutside() throws IOException {
        long recorded;
        try (TestEngine engine = recording(Colony.class, "mainspring.replay.checksum-interval=20")) {
            engine.tick(4);
            engine.engine().send(new Feast(100));
            engine.bean(State.class).set(Season.WINTER);
            engine.tick(36);
            recorded = engine.world().checksum();
        }
        try (TestEngine engine = playing(Colony.class, "mainspring.replay.play=" + SAMPLE)) {
            engine.tick(40);
            assertThat(engine.world().checksum()).isEqualTo(recorded);
        }
    }
}
