package dev.mainspring.engine;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.audio.Audio;
import dev.mainspring.autoconfigure.InputAutoConfiguration;
import dev.mainspring.input.Input;
import dev.mainspring.input.InputEvent;
import dev.mainspring.input.Key;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.room.Rooms;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Rng;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.event.EventListener;

@MainspringTest({RollbackTest.Fight.class, RollbackTest.Audience.class})
class RollbackTest {

    record Punch(int force) {}

    record Landed(long tick) {}

    /** A punch that was thrown in an earlier tick, and has only now got here. */
    record Late(long tick, Punch punch) {}

    static class Fight {
        @System(STARTUP)
        void begin(Commands commands) {
            commands.spawn(new Health(0));
        }

        @System(UPDATE)
        void land(
                MessageReader<Punch> punches,
                Query<Mut<Health>> boxers,
                Rng rng,
                Tick tick,
                MessageWriter<Landed> out,
                Audio audio,
                Tasks tasks) {
            for (Punch punch : punches) {
                Mut<Health> health = boxers.single();
                health.set(new Health(health.get().points() * 3 + punch.force() * rng.nextInt(1000)));
                out.send(new Landed(tick.number()));
                audio.play("thud.wav");
                tasks.start(() -> "reported");
            }
        }
    }

    static class Blocking {
        @System(UPDATE)
        void block(Input input, Mut<Health> health) {
            int change = (input.isDown(Key.SPACE) ? 1 : 0) + (input.wasPressed(Key.SPACE) ? 100 : 0);
            health.set(new Health(health.get().points() + change));
        }
    }

    static class Audience {
        final List<Object> heard = new ArrayList<>();

        @EventListener({Landed.class, WorldLoaded.class})
        void hear(Object event) {
            heard.add(event);
        }
    }

    static class Corrections implements TickListener {
        private final Map<Long, Snapshot> before = new HashMap<>();
        private final List<Late> late = new ArrayList<>();
        private final Engine engine;
        private final World world;

        Corrections(Engine engine, World world) {
            this.engine = engine;
            this.world = world;
        }

        @System(UPDATE)
        void collect(MessageReader<Late> arrivals) {
            arrivals.forEach(late::add);
        }

        @Override
        public void beforeTick(long number) {
            before.put(number, world.snapshot());
        }

        @Override
        public void afterTick(long number) {
            for (Late correction : late) {
                List<List<Punch>> inputs = LongStream.rangeClosed(correction.tick(), number)
                        .mapToObj(tick -> tick == correction.tick() ? List.of(correction.punch()) : List.<Punch>of())
                        .toList();
                engine.rollBack(Objects.requireNonNull(before.get(correction.tick())), inputs);
            }
            late.clear();
        }
    }

    static class Impatient {
        @System(UPDATE)
        void rewind(Engine engine, World world) {
            engine.rollBack(world.snapshot(), List.of());
        }
    }

    @Autowired
    EngineTester tester;

    @Autowired
    Engine engine;

    @Test
    void repeatedTicksGiveTheSameWorldAndHaveNoEffectOutsideIt(@Autowired Audience audience) {
        Snapshot start = tester.world().snapshot();
        tester.send(new Punch(1));
        tester.tick(2);
        tester.send(new Punch(2));
        tester.tick();
        long checksum = tester.world().checksum();
        tester.send(new Landed(99));

        engine.rollBack(start, List.of(List.of(new Punch(1)), List.of(new Punch(7)), List.of()));
        assertThat(tester.world().checksum()).isNotEqualTo(checksum);
        engine.rollBack(start, List.of(List.of(new Punch(1)), List.of(), List.of(new Punch(2))));
        assertThat(tester.world().checksum()).isEqualTo(checksum);
        tester.awaitTasks();
        tester.tick();

        assertThat(audience.heard).containsExactly(new Landed(1), new Landed(3), new Landed(99));
        assertThat(tester.heard()).hasSize(2);
        assertThat(tester.sent(String.class)).hasSize(2);
        assertThat(tester.sent(TaskFailed.class)).isEmpty();
    }

    @Test
    void repeatedTicksSeeTheKeysAsTheyWereThen() {
        try (TestApp app = TestApp.start(Blocking.class, InputAutoConfiguration.class)) {
            Entity boxer = app.world().spawn(new Health(0));
            app.engine().send(InputEvent.KeyMoved.down(Key.SPACE));
            app.tick(1);
            Snapshot holding = app.world().snapshot();
            app.engine().send(InputEvent.KeyMoved.up(Key.SPACE));
            app.tick(3);

            app.engine().rollBack(holding, List.of(List.of(), List.of(), List.of(InputEvent.KeyMoved.up(Key.SPACE))));
            app.tick(1);

            assertThat(app.world().get(boxer, Health.class).points()).isEqualTo(103);
        }
    }

    @Test
    void aRoomThatRollsBackFromAListenerReplays(@Autowired Rooms rooms, @TempDir Path folder) {
        Path file = folder.resolve("bout.replay");
        Engine punctual = rooms.create("punctual").modules(Fight.class).seed(5).open();
        Engine lagging = rooms.create("lagging")
                .modules(Fight.class, Corrections.class)
                .seed(5)
                .recordTo(file)
                .open();
        tester.tick();
        punctual.send(new Punch(3));
        tester.tick(3);
        lagging.send(new Late(2, new Punch(3)));
        tester.tick();

        assertThat(tester.room(lagging).world().checksum())
                .isEqualTo(tester.room(punctual).world().checksum());
        lagging.close();
        Engine again = rooms.create("again")
                .modules(Fight.class, Corrections.class)
                .replay(file)
                .open();
        assertThat(tester.room(again).play()).isEqualTo(5);
        assertThat(again.exited()).isCompletedWithValue(0);
    }

    @Test
    void anotherThreadWaitsForItAndASystemIsRefused() {
        try (TestApp app = TestApp.start(Audience.class, "mainspring.clock.mode=real-time")) {
            app.clock().pause();
            Snapshot empty = app.engine().submit(World::snapshot).join();
            long tick = app.bean(EngineRuntime.class).context().time().number();

            app.engine().rollBack(empty, List.of(List.of(), List.of()));

            assertThat(app.bean(EngineRuntime.class).context().time().number()).isEqualTo(tick + 2);
        }
        try (TestApp app = TestApp.start(Impatient.class)) {
            assertThatThrownBy(() -> app.tick(1)).hasMessageContaining("TickListener.afterTick");
        }
    }
}
