package dev.mainspring.room;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.actuate.Engines;
import dev.mainspring.annotation.SharedWithRooms;
import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.autoconfigure.RoomsAutoConfiguration;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.message.MessageReader;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.support.Parts;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.aspectj.lang.annotation.Aspect;
import org.aspectj.lang.annotation.Before;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.EnableAspectJAutoProxy;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.scheduling.annotation.Scheduled;

@MainspringTest({
    RoomBuilderTest.Bank.class,
    RoomBuilderTest.Ledger.class,
    RoomBuilderTest.Auditing.class,
    RoomBuilderTest.Proxies.class
})
class RoomBuilderTest {

    record Rules(String map, int players) {}

    record Hit(int points) {}

    record Duel(Rules rules, Room room) {
        @System(STARTUP)
        void begin(Commands commands) {
            commands.spawn(new Health(rules.players()), new Parts.Name(rules.map() + " in " + room.name()));
        }

        @System(UPDATE)
        void fight(MessageReader<Hit> hits, Query<Mut<Health>> fighters, Rng rng, Engine engine) {
            for (Hit hit : hits) {
                Mut<Health> health = fighters.single();
                health.set(new Health(health.get().points() - hit.points() * (1 + rng.nextInt(1000))));
                if (hit.points() == 0) {
                    engine.exit(3);
                }
            }
        }
    }

    static class Cheat {
        @System(UPDATE)
        void heal(Mut<Health> health) {
            health.set(new Health(99));
        }
    }

    static class Bank {
        @System(UPDATE)
        void count() {}
    }

    @SharedWithRooms
    static class Ledger {
        final List<Object> entries = new ArrayList<>();

        @System(UPDATE)
        void close() {}
    }

    record Teller(Bank bank) {}

    record Accomplice(Cheat cheat) {}

    static class Named {
        @jakarta.annotation.Resource(name = "roomBuilderTest.Bank")
        Object bank;
    }

    static class Robber {
        @System(UPDATE)
        void rob(ObjectProvider<Bank> banks) {
            banks.getObject();
        }
    }

    static class Audited {
        @System(UPDATE)
        void trade(Ledger ledger, Tick tick) {
            ledger.entries.add(tick.delta());
        }
    }

    @Aspect
    static class Auditing {
        int calls;

        @Before("execution(* dev.mainspring.room.RoomBuilderTest.Audited.trade(..))")
        void note() {
            calls++;
        }
    }

    @EnableAspectJAutoProxy
    @EnableAsync
    static class Proxies {}

    static class Timed {
        @Scheduled(fixedRate = 1000)
        void sweep() {}
    }

    record Trade(Scenes scenes, Path file, Ledger ledger) {
        @System(UPDATE)
        void halfway(Tick tick) {
            if (tick.number() == 1) {
                throw new ArithmeticException("no such coin");
            }
        }

        @System(SHUTDOWN)
        void export(Engine engine) {
            ledger.entries.add(engine.failure().orElseThrow().system());
            scenes.export(file);
        }
    }

    record Banker(Saves saves, Path file) {
        @System(value = UPDATE, every = 2)
        void save() {
            saves.save(file);
        }
    }

    static class Sluggish {
        @System(value = UPDATE, every = 3)
        void wrapUp(MessageReader<Draining> notices, Engine engine) {
            notices.forEach(notice -> engine.exit(0));
        }
    }

    static class Mailer {
        @Async
        CompletableFuture<Thread> post() {
            return CompletableFuture.completedFuture(Thread.currentThread());
        }
    }

    record Sender(Mailer mailer, Ledger ledger) {
        @System(STARTUP)
        void send() {
            ledger.entries.add(mailer.post().join());
        }
    }

    @Autowired
    Rooms rooms;

    @Autowired
    EngineTester tester;

    @Autowired
    Ledger ledger;

    @TempDir
    Path folder;

    private RoomBuilder duel(String name) {
        return rooms.create(name).modules(Duel.class).with(new Rules("harbour", 8));
    }

    private long fight(Engine room, int... hits) {
        for (int points : hits) {
            room.send(new Hit(points));
            tester.tick(2);
        }
        return tester.room(room).world().checksum();
    }

    @Test
    void valuesFrequencyAndSeedBelongToOneRoom() {
        EngineTester slow =
                tester.room(duel("slow").modules(Audited.class).frequency(20).open());
        EngineTester other = tester.room(rooms.create("other")
                .modules(Duel.class)
                .with(new Rules("dunes", 2))
                .open());
        tester.tick();

        assertThat(slow.world().query(Parts.Name.class).single().text()).isEqualTo("harbour in slow");
        assertThat(other.world().query(Health.class).single().points()).isEqualTo(2);
        assertThat(ledger.entries).containsExactly(0.05f);
        assertThat(slow.profile().budgetNanos()).isEqualTo(50_000_000);
        assertThat(List.of(checksumWithSeed(1), checksumWithSeed(2)))
                .doesNotHaveDuplicates()
                .contains(checksumWithSeed(1));
    }

    private long checksumWithSeed(long seed) {
        try (Engine room = duel("seeded").seed(seed).open()) {
            return fight(room, 1);
        }
    }

    @Test
    void withNoSeedSetRoomsOfOneNameRollDifferently() {
        try (TestApp app = TestApp.start(RoomsAutoConfiguration.class, "mainspring.seed=")) {
            assertThat(IntStream.range(0, 2).mapToObj(i -> {
                        try (EngineRuntime room =
                                (EngineRuntime) app.bean(Rooms.class).open("duel")) {
                            return room.settings().seed();
                        }
                    }))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aModuleOfTheApplicationIsSharedOnlyIfItSaysSo() {
        assertThatThrownBy(() -> rooms.open("a", Teller.class))
                .hasStackTraceContaining("List Bank.class among the room's modules")
                .hasStackTraceContaining("@SharedWithRooms");
        assertThatThrownBy(() -> rooms.open("a", Named.class)).hasStackTraceContaining("@SharedWithRooms");
        assertThatThrownBy(() -> rooms.open("a", Accomplice.class)).hasMessageContaining("List Cheat.class");
        Engine robbed = rooms.open("b", Robber.class);
        Engine own = rooms.open("c", Teller.class, Robber.class, Bank.class);
        tester.tick();

        assertThat(robbed.failure().orElseThrow().cause()).hasMessageContaining("Bank is a module of the application");
        assertThat(own.failure()).isEmpty();
    }

    @Test
    void adviceWorksAndWhatCannotIsRefused(@Autowired Auditing auditing) {
        rooms.open("a", Audited.class);
        tester.tick(3);

        assertThat(auditing.calls).isEqualTo(3);
        rooms.open("c", Sender.class, Mailer.class);
        assertThat(ledger.entries).last().isInstanceOf(Thread.class).isNotSameAs(Thread.currentThread());
        assertThatThrownBy(() -> rooms.open("b", Timed.class)).hasMessageContaining("Timed.sweep is @Scheduled");
    }

    @Test
    void aFailureIsVisibleAndItsWorldIsNeitherExportedNorPersisted(@Autowired Engines engines) {
        MeterRegistry meters = new SimpleMeterRegistry();
        engines.meters().bindTo(meters);
        Engine room = rooms.create("a")
                .modules(Trade.class)
                .with(folder.resolve("trade.yaml"))
                .persistTo(folder.resolve("trade.save"))
                .open();
        rooms.open("b").close();

        tester.tick();

        assertThat(room.failure().orElseThrow().cause()).hasMessage("no such coin");
        assertThat(ledger.entries).containsExactly("trade.halfway");
        assertThat(folder).isEmptyDirectory();
        assertThat(meters.get("mainspring.rooms.failed").functionCounter().count())
                .isEqualTo(1);
    }

    @Test
    void aRoomThatResumesIsNotToldOfTheLastProcessShutdown() {
        RoomBuilder sluggish = rooms.create("a").modules(Sluggish.class).persistTo(folder.resolve("a.save"));
        try (Engine first = sluggish.open()) {
            first.send(new Draining(Duration.ZERO));
            tester.tick();
        }
        Engine second = sluggish.open();
        tester.tick(5);

        assertThat(second.exited()).isNotDone();
    }

    @Test
    void aModuleSavesItsOwnRoom() {
        Path file = folder.resolve("duel.save");
        Engine room = duel("a").modules(Banker.class).with(file).open();
        long checksum = fight(room, 1, 2);

        assertThat(tester.room(duel("b").persistTo(file).open()).world().checksum())
                .isEqualTo(checksum);
    }

    @Test
    void aRoomThatResumedReplaysFromItsRecordingAlone() throws IOException {
        Path save = folder.resolve("duel.save");
        Path recording = folder.resolve("duel.replay");
        long stopped;
        try (Engine first = duel("duel-7").frequency(20).persistTo(save).open()) {
            stopped = fight(first, 1, 2);
            assertThatThrownBy(duel("rival").persistTo(save)::open).hasMessageContaining("'duel-7' is writing to");
        }
        Engine second =
                duel("duel-7").frequency(20).persistTo(save).recordTo(recording).open();
        assertThat(tester.room(second).world().checksum()).isEqualTo(stopped);
        long ended = fight(second, 3, 4, 0);
        assertThat(second.exited()).isCompletedWithValue(3);
        Files.delete(save);

        Engine again =
                rooms.create("dispute").modules(Duel.class).replay(recording).open();
        Engine changed = rooms.create("cheat")
                .modules(Duel.class, Cheat.class)
                .replay(recording)
                .open();
        Engine cutShort =
                rooms.create("short").modules(Duel.class).replay(recording).open();
        cutShort.close();
        assertThat(tester.room(again).play()).isEqualTo(5);
        tester.tick(5);

        assertThat(again.exited()).isCompletedWithValue(0);
        assertThat(tester.room(again).world().checksum()).isEqualTo(ended);
        assertThat(changed.exited()).isCompletedWithValue(1);
        assertThat(changed.failure().orElseThrow().cause()).hasMessageContaining("differs from the recording");
        assertThat(cutShort.exited()).isCompletedWithValue(1);
    }

    @Test
    void mistakesWithFilesAreRefusedAndCostNeitherTheFileNorTheName() throws IOException {
        Path recording = folder.resolve("duel.replay");
        Path damaged = Files.writeString(folder.resolve("damaged.save"), "not a save at all");

        assertThatThrownBy(duel("a").persistTo(damaged).recordTo(recording)::open)
                .hasMessageContaining("not a Mainspring save");
        assertThatThrownBy(duel("a").with(new Object()).recordTo(recording)::open)
                .hasMessageContaining("with()");
        assertThatThrownBy(rooms.create("a").replay(recording)::open).hasMessageContaining("duel.replay");
        duel("a").recordTo(recording).open().close();
        assertThatThrownBy(duel("a").recordTo(recording)::open).hasMessageContaining("names a file that exists");
        assertThatThrownBy(duel("a").replay(recording)::open).hasMessageContaining("out of a replay");
        assertThatThrownBy(rooms.create("a").seed(1).replay(recording)::open).hasMessageContaining("out of a replay");

        assertThat(damaged).hasContent("not a save at all");
        assertThat(rooms.count()).isZero();
    }

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void recordingAnApplicationWhoseGamesRunInRoomsSaysSo(CapturedOutput log) {
        Path file = folder.resolve("server.replay");
        try (TestApp app = TestApp.start(
                FilesAutoConfiguration.class, RoomsAutoConfiguration.class, "mainspring.replay.record=" + file)) {
            app.bean(Rooms.class).open("a", Cheat.class);
            app.tick(3);
        }
        try (TestApp app = TestApp.start(FilesAutoConfiguration.class, "mainspring.replay.play=" + file)) {
            app.tick(3);
        }

        assertThat(log)
                .contains("and not the room 'a'", "Nothing was verified", "RoomBuilder.recordTo")
                .doesNotContain("are equal");
        assertThatThrownBy(rooms.create("a").replay(file)::open).hasMessageContaining("not a room");
    }
}
