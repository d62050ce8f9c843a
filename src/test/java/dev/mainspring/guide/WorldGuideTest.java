package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Rng;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.With;
import dev.mainspring.world.Without;
import dev.mainspring.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The code in docs/world.md and docs/determinism.md. */
class WorldGuideTest {

    record Health(int points) implements EntityComponent {}

    record Shield(int strength) implements EntityComponent {}

    record Burning() implements EntityComponent {}

    static class Fire {
        final Map<Entity, Integer> bars = new HashMap<>();

        @System(UPDATE)
        @With(Burning.class)
        void burn(Entity entity, Mut<Health> health, @Nullable Shield shield, Commands commands) {
            health.set(new Health(health.get().points() - (shield == null ? 2 : 1)));
            if (health.get().points() <= 0) {
                commands.despawn(entity);
            }
        }

        @Without(Burning.class)
        record Patient(Entity entity, Mut<Health> health) {}

        @System(UPDATE)
        void healTheWeakest(Query<Patient> patients) {
            patients.stream()
                    .min(Comparator.comparingInt(
                            patient -> patient.health().get().points()))
                    .ifPresent(patient -> patient.health().setIfChanged(new Health(100)));
        }

        @System(POST_UPDATE)
        void dropBar(RemovedComponents<Health> removed, Query<Health> living) {
            removed.forEach((entity, old) -> {
                if (!living.contains(entity)) {
                    bars.remove(entity);
                }
            });
        }

        @System(POST_UPDATE)
        void updateBar(Entity entity, @Changed Health health) {
            bars.put(entity, health.points());
        }
    }

    @Test
    void systemsQueriesAndChanges() {
        try (TestApp app = TestApp.start(Fire.class)) {
            World world = app.world();
            Entity knight = world.spawn(new Health(10), new Shield(3));
            world.insert(knight, new Burning());
            Entity squire = world.spawn(new Health(2), new Burning());
            Entity horse = world.spawn(new Health(7));
            world.setParent(world.spawn(new Shield(1)), squire);
            assertThat(world.count()).isEqualTo(4);
            app.tick(1);

            assertThat(app.bean(Fire.class).bars).isEqualTo(Map.of(knight, 9, horse, 100));
            assertThat(world.count()).isEqualTo(2);

            world.remove(horse, Health.class);
            world.insert(horse, new Health(5));
            app.tick(1);
            assertThat(app.bean(Fire.class).bars).containsKey(horse);
        }
    }

    static class Sparks {
        @System(value = UPDATE, parallel = true)
        @Without(Burning.class)
        void ignite(Entity entity, Health health, Rng rng, ParallelCommands commands) {
            if (rng.nextDouble() < 0.01) {
                commands.insert(entity, new Burning());
            }
        }
    }

    @Test
    void aRollbackRunsTheSameTicksAgain() {
        try (TestApp app = TestApp.start(Sparks.class)) {
            World world = app.world();
            EngineClock clock = app.clock();
            IntStream.range(0, 2000).forEach(i -> world.spawn(new Health(i)));

            Snapshot before = world.snapshot();
            clock.step(10);
            long checksum = world.checksum();

            world.restore(before);
            clock.step(10);
            assertThat(world.checksum()).isEqualTo(checksum);
            assertThat(world.query(Burning.class).count()).isBetween(120, 280);
        }
    }
}
