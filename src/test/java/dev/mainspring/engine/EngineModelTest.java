package dev.mainspring.engine;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.engine.EngineModel.Action;
import dev.mainspring.engine.EngineModel.Screen;
import dev.mainspring.engine.EngineModel.Sight;
import dev.mainspring.engine.EngineModel.Verb;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.scene.Saves;
import dev.mainspring.schedule.State;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Schedule;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.Bean;

/**
 * A whole engine against {@link EngineModel}, through random runs of messages, changes, removals, pauses, snapshots,
 * saves and restarts.
 */
class EngineModelTest {

    private static final int STEPS = Boolean.getBoolean("endurance") ? 250_000 : 2_500;
    private static final int KEYS = 12;

    record Note(int value) {}

    record Key(int key) implements EntityComponent {}

    record Keyed(Entity entity, Key key) {}

    record Living(Key key, Health health) {}

    record Hurt(Key key, @Changed Health health) {}

    record Born(Key key, @Added Health health) {}

    static class Game {
        final State<Screen> screen = State.of(Screen.PLAYING);
        final List<Sight> sights = new ArrayList<>();
        List<Action> actions = List.of();
        Consumer<World> atEndOfTick = world -> {};

        @Bean
        State<Screen> screen() {
            return screen;
        }

        @System(value = PRE_UPDATE, inState = "PLAYING")
        void first(
                Tick tick,
                MessageReader<Note> notes,
                MessageReader<WorldLoaded> loads,
                RemovedComponents<Health> gone,
                Query<Hurt> hurt,
                Query<Born> born) {
            see("first", tick, notes, loads, gone, hurt, born);
        }

        @System(UPDATE)
        void act(World world, MessageWriter<Note> notes) {
            for (Action action : actions) {
                Optional<Entity> entity = world.query(Keyed.class).stream()
                        .filter(row -> row.key.key == action.key())
                        .map(Keyed::entity)
                        .findAny();
                switch (action.verb()) {
                    case SEND -> notes.send(new Note(action.value()));
                    case SET_HEALTH ->
                        world.insert(
                                entity.orElseGet(() -> world.spawn(new Key(action.key()))), new Health(action.value()));
                    case REMOVE_HEALTH -> entity.ifPresent(found -> world.remove(found, Health.class));
                    case DESPAWN -> entity.ifPresent(world::despawn);
                    case SET_SCREEN -> screen.set(action.screen());
                }
            }
        }

        @System(value = POST_UPDATE, inState = "PLAYING", every = 7)
        void seventh(
                Tick tick,
                MessageReader<Note> notes,
                MessageReader<WorldLoaded> loads,
                RemovedComponents<Health> gone,
                Query<Hurt> hurt,
                Query<Born> born) {
            see("seventh", tick, notes, loads, gone, hurt, born);
        }

        @System(value = POST_UPDATE, every = 5)
        void always(
                Tick tick,
                MessageReader<Note> notes,
                MessageReader<WorldLoaded> loads,
                RemovedComponents<Health> gone,
                Query<Hurt> hurt,
                Query<Born> born) {
            see("always", tick, notes, loads, gone, hurt, born);
        }

        @System(
                value = POST_UPDATE,
                inState = {"PLAYING", "MAP"},
                every = 2)
        Schedule routine() {
            return Schedule.of(system(Game::listed));
        }

        @System(every = 3)
        void listed(
                Tick tick,
                MessageReader<Note> notes,
                MessageReader<WorldLoaded> loads,
                RemovedComponents<Health> gone,
                Query<Hurt> hurt,
                Query<Born> born) {
            see("listed", tick, notes, loads, gone, hurt, born);
        }

        @System(POST_UPDATE)
        void last(World world) {
            atEndOfTick.accept(world);
            atEndOfTick = unused -> {};
        }

        private void see(
                String system,
                Tick tick,
                MessageReader<Note> notes,
                MessageReader<WorldLoaded> loads,
                RemovedComponents<Health> gone,
                Query<Hurt> hurt,
                Query<Born> born) {
            Sight sight = Sight.empty().copy(system, tick.number());
            notes.forEach(note -> sight.messages().add(note.value));
            loads.forEach(load -> sight.loads().add(load.tick()));
            gone.forEach((entity, old) -> sight.removed().add(old.points()));
            hurt.forEach(row -> sight.changed().add(row.key.key));
            born.forEach(row -> sight.added().add(row.key.key));
            sights.add(sight);
        }
    }

    @TempDir
    Path folder;

    private final Random random = new Random();
    private TestApp app = start();
    private EngineModel model = new EngineModel();
    private Snapshot snapshot = app.world().snapshot();
    private EngineModel atSnapshot = model.copy();
    private EngineModel atSave = model.copy();
    private int values;

    private static TestApp start() {
        return TestApp.start(Game.class, FilesAutoConfiguration.class);
    }

    @AfterEach
    void close() {
        app.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void everySystemSeesWhatTheModelSays(long seed) {
        random.setSeed(seed);
        Path file = folder.resolve("model.save");
        app.bean(Saves.class).save(file);
        for (int step = 0; step < STEPS; step++) {
            step(random.nextInt(1000), file);
            assertThat(healths()).as("step %d", step).isEqualTo(model.healths);
        }
    }

    private void step(int roll, Path file) {
        Game game = app.bean(Game.class);
        if (roll < 20) {
            snapshot = app.world().snapshot();
            atSnapshot = model.copy();
        } else if (roll < 50) {
            game.atEndOfTick = world -> snapshot = world.snapshot();
            busyTick();
            atSnapshot = model.copy();
        } else if (roll < 70) {
            app.world().restore(snapshot);
            model = atSnapshot.restored();
        } else if (roll < 90) {
            game.atEndOfTick = world -> world.restore(snapshot);
            busyTick();
            model = atSnapshot.restored();
        } else if (roll < 98) {
            app.bean(Saves.class).save(file);
            atSave = model.copy();
        } else if (roll < 110) {
            load(file, roll == 109);
        } else if (roll < 113) {
            // Longer than an unread message waits for a system that is in its state
            Stream.generate(List::<Action>of).limit(700).forEach(none -> tick(none, none));
        } else if (roll < 350) {
            game.actions = actions(Verb.values());
            app.engine().run(system(Game::act)).join();
            game.actions.forEach(model::apply);
        } else {
            busyTick();
        }
    }

    private void load(Path file, boolean afterRestart) {
        if (afterRestart) {
            app.close();
            app = start();
        }
        app.bean(Saves.class).load(file);
        model = atSave.restored();
        if (afterRestart) {
            snapshot = app.world().snapshot();
            atSnapshot = model.copy();
        }
    }

    private List<Action> actions(Verb... verbs) {
        return Stream.generate(() -> new Action(verbs[random.nextInt(verbs.length)], random.nextInt(KEYS), ++values))
                .limit(random.nextInt(4))
                .toList();
    }

    private void busyTick() {
        tick(actions(Verb.SEND), actions(Verb.values()));
    }

    private void tick(List<Action> inbox, List<Action> actions) {
        Game game = app.bean(Game.class);
        game.actions = actions;
        game.sights.clear();
        inbox.forEach(action -> app.engine().send(new Note(action.value())));
        app.tick(1);
        assertThat(game.sights).isEqualTo(model.tick(inbox, actions));
    }

    private Map<Integer, Integer> healths() {
        return app.world().query(Living.class).stream()
                .collect(Collectors.toMap(row -> row.key.key, row -> row.health.points()));
    }
}
