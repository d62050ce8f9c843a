package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Frozen;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Added;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.Without;
import dev.mainspring.world.World;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ChangesTest {

    static class Watchers {
        @System(UPDATE)
        void changed(@Changed Health health, Log log) {
            log.add("changed " + health.points());
        }

        @System(UPDATE)
        void added(@Added Health health, Log log) {
            log.add("added " + health.points());
        }

        @System(value = UPDATE, every = 3)
        @Without(Frozen.class)
        void both(@Changed Health health, @Changed Name name, Log log) {
            log.add("both " + name.text());
        }
    }

    @Test
    void eachWatcherSeesEachChangeOnceWhoeverMadeIt() {
        try (TestApp app = TestApp.start(Watchers.class)) {
            Entity entity = app.world().spawn(new Health(1));
            assertThat(app.tick(1)).containsExactly("changed 1", "added 1");
            assertThat(app.tick(1)).isEmpty();

            app.world().insert(entity, new Frozen());
            assertThat(app.tick(1)).as("a move to another table").isEmpty();

            app.engine().execute(world -> world.insert(entity, new Health(2))).join();
            app.world().remove(entity, Frozen.class);
            assertThat(app.tick(5)).containsExactly("changed 2");
        }
    }

    @Test
    void filtersCombineWithAndAndCoverAllSinceTheLastRun() {
        try (TestApp app = TestApp.start(Watchers.class)) {
            Entity a = app.world().spawn(new Health(1), new Name("a"));
            Entity b = app.world().spawn(new Health(1), new Name("b"));
            app.tick(3);
            app.world().insert(a, new Health(2));
            app.world().insert(b, new Health(2));
            app.tick(1);
            app.world().insert(b, new Name("b2"));

            assertThat(app.tick(5)).containsExactly("both b2");
        }
    }

    @Test
    void aWatcherOfRowsThatDidNotChangeLooksAtNoneOfThem() {
        try (TestApp app = TestApp.start(Watchers.class)) {
            IntStream.range(0, 1000).forEach(i -> app.world().spawn(new Health(i)));
            assertThat(app.tick(1)).hasSize(2000);

            assertThat(app.tick(1)).isEmpty();
            assertThat(app.bound("watchers.changed").selection.candidates()).isZero();
        }
    }

    static class SelfWriters {
        @System(UPDATE)
        void throughMut(@Changed Mut<Health> health, Log log) {
            log.add("health");
            health.set(new Health(health.get().points() + 1));
        }

        @System(UPDATE)
        void throughCommands(Entity entity, @Changed Name name, Commands commands, Log log) {
            log.add("name");
            commands.insert(entity, new Name("again"));
        }

        @System(UPDATE)
        void throughWorld(Query<@Changed Position> positions, Query<Entity> all, World world, Log log) {
            positions.forEach(position -> log.add("position"));
            world.insert(all.single(), new Position(1, 1));
        }
    }

    @Test
    void aSystemDoesNotSeeItsOwnWrites() {
        try (TestApp app = TestApp.start(SelfWriters.class)) {
            app.world().spawn(new Health(1), new Name("a"), new Position(0, 0));

            assertThat(app.tick(5)).containsExactly("health", "name", "position");
        }
    }

    static class Delegating {
        @System(UPDATE)
        void watch(Query<@Changed Health> changed, Mod<Delegating> self, Log log) {
            changed.forEach(log::add);
            self.run(Delegating::cap);
        }

        @System
        void cap(Mut<Health> health) {
            health.setIfChanged(new Health(Math.min(5, health.get().points())));
        }
    }

    @Test
    void aWatcherSeesWhatTheSystemsThatItRunsWriteButNotAnEqualValue() {
        try (TestApp app = TestApp.start(Delegating.class)) {
            app.world().spawn(new Health(9));

            assertThat(app.tick(5)).containsExactly("Health[points=9]", "Health[points=5]");
        }
    }

    static class Reaper {
        @System(UPDATE)
        void early(RemovedComponents<Health> lost, Log log) {
            lost.forEach((entity, old) -> log.add("early " + old.points()));
        }

        @System(UPDATE)
        void reap(Entity entity, @Nullable Health health, Commands commands) {
            if (health != null && health.points() == 1) {
                commands.remove(entity, Health.class);
            }
            commands.despawn(entity);
        }

        @System(UPDATE)
        void late(RemovedComponents<Health> lost, Log log) {
            lost.forEach((entity, old) -> log.add("late " + old.points()));
        }
    }

    @Test
    void aRemovalGivesOneNoticeWithTheOldValueWhicheverSystemRunsFirst() {
        try (TestApp app = TestApp.start(Reaper.class)) {
            app.world().spawn(new Health(1));
            app.world().spawn(new Health(2));
            app.world().spawn(new Name("never had it"));

            assertThat(app.tick(3)).containsExactly("late 1", "late 2", "early 1", "early 2");
        }
    }
}
