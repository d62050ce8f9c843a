package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.schedule.State;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.Bean;

/** One simulation that uses everything, pinned to one checksum. */
class EngineDeterminismTest {

    private static final long PINNED = -7647113390017772116L;

    enum Season {
        WET,
        DRY
    }

    record Born(Entity parent) {}

    record Scars(int count) implements EntityComponent {}

    static class Climate {
        @Bean
        State<Season> season() {
            return State.of(Season.WET);
        }

        @System(value = POST_UPDATE, every = 10)
        void turn(State<Season> season) {
            season.set(season.get() == Season.WET ? Season.DRY : Season.WET);
        }

        @System(onEnter = "WET")
        void rain(Commands commands, Rng rng) {
            commands.spawn(new Name("puddle " + rng.nextLong(100)), DespawnOnExit.of(Season.WET));
        }
    }

    static class Herd {
        @System(STARTUP)
        void populate(Commands commands, Rng rng) {
            for (int i = 0; i < 3000; i++) {
                commands.spawn(new Position(rng.nextFloat(100), rng.nextFloat(-5, 5)), new Health(rng.nextInt(5, 60)));
            }
        }

        @System(value = UPDATE, parallel = true)
        void wander(Mut<Position> position, Rng rng, Tick tick) {
            Position p = position.get();
            position.set(
                    new Position(p.x() + (float) rng.nextGaussian() * tick.delta(), (float) StrictMath.sin(p.y())));
        }

        @System(value = UPDATE, parallel = true, inState = "DRY")
        void age(Entity entity, Mut<Health> health, Rng rng, ParallelCommands commands, MessageWriter<Born> births) {
            health.setIfChanged(new Health(health.get().points() - rng.nextInt(3)));
            if (health.get().points() <= 0) {
                commands.despawn(entity);
            } else if (rng.nextDouble() < 0.02) {
                births.send(new Born(entity));
            }
        }
    }

    static class Nursery {
        @System(value = UPDATE, every = 7)
        void deliver(MessageReader<Born> births, RemovedComponents<Health> deaths, Commands commands, Rng rng) {
            for (Born born : births) {
                Entity young = commands.spawn(new Position(0, 0), new Health(rng.nextInt(1, 30)));
                commands.setParent(young, born.parent());
            }
            deaths.forEach((entity, old) -> commands.spawn(new Name("bones " + old.points())));
        }

        @System(value = POST_UPDATE, every = 4, parallel = true)
        void scar(Entity entity, @Changed Health health, @Nullable Scars scars, ParallelCommands commands) {
            commands.insert(entity, new Scars(scars == null ? 1 : scars.count() + 1));
        }
    }

    private static List<Long> checksums(TestApp app, int ticks) {
        return Stream.generate(() -> {
                    app.tick(1);
                    return app.world().checksum();
                })
                .limit(ticks)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void theChecksumIsTheSameForAnyWorkersBeanOrderAndJdk(int workers) {
        List<Object> parts = new ArrayList<>(List.of(Climate.class, Herd.class, Nursery.class));
        Collections.rotate(parts, workers);
        parts.add("mainspring.workers=" + workers);
        try (TestApp app = TestApp.start(parts.toArray())) {
            assertThat(checksums(app, 60)).doesNotHaveDuplicates().endsWith(PINNED);
        }
    }

    @Test
    void anotherSeedGivesAnotherRun() {
        try (TestApp app = TestApp.start(Climate.class, Herd.class, Nursery.class, "mainspring.seed=2")) {
            assertThat(checksums(app, 60)).doesNotContain(PINNED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 17, 30})
    void aRollbackAndARerunGiveTheSameChecksums(int from) {
        try (TestApp app = TestApp.start(Climate.class, Herd.class, Nursery.class)) {
            app.tick(from);
            Snapshot snapshot = app.world().snapshot();
            List<Long> first = checksums(app, 60 - from);

            for (int rollback = 0; rollback < 2; rollback++) {
                app.world().restore(snapshot);
                assertThat(checksums(app, 60 - from)).isEqualTo(first).endsWith(PINNED);
            }
        }
    }
}
