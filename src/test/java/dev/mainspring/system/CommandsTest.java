package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {

    static class Arena {
        @System(UPDATE)
        void both(Mod<Arena> self, Query<Entity> all) {
            all.forEach(entity -> {
                self.run(Arena::kill);
                self.run(Arena::heal);
            });
        }

        @System
        void kill(Entity entity, Health health, Commands commands) {
            commands.despawn(entity);
            commands.despawn(entity);
        }

        @System
        void heal(Entity entity, Health health, Commands commands, Log log) {
            log.add(commands.isDespawning(entity));
            commands.insert(entity, new Health(9));
            commands.spawn(new Name("after"));
        }
    }

    @Test
    void commandsAimedAtADeadEntityAreSkippedAndCountedAndLaterOnesApply() {
        try (TestApp app = TestApp.start(Arena.class)) {
            Entity victim = app.world().spawn(new Health(1));

            assertThat(app.tick(1)).containsExactly("true");
            assertThat(app.world().query(Name.class)).containsExactly(new Name("after"));
            assertThat(app.bound("arena.kill").skippedCommands()).isOne();
            assertThat(app.bound("arena.heal").skippedCommands()).isOne();
            assertThat(List.of(app.world().spawn().index(), app.world().spawn().index()))
                    .containsOnlyOnce(victim.index());
        }
    }

    static class Builder {
        Entity root;
        Mut<Health> kept;

        @System(STARTUP)
        void build(Commands commands, Mod<Builder> self, World world, Log log) {
            root = commands.spawn(new Health(1));
            log.add(world.isAlive(root));
            self.run(Builder::attach);
        }

        @System
        void attach(Commands commands) {
            commands.setParent(commands.spawn(new Name("child")), root);
        }

        @System(UPDATE)
        void keep(Mut<Health> health) {
            kept = health;
        }

        @System
        void doom(Commands commands, World world, Log log) {
            Entity child = world.children(root).get(0);
            log.add(commands.isDespawning(child));
            commands.despawn(root);
            log.add(commands.isDespawning(child));
        }

        @System
        void loop(Commands commands, World world, Log log) {
            try {
                commands.setParent(root, root);
            } catch (IllegalArgumentException e) {
                log.add(e.getMessage());
            }
            commands.setParent(root, world.children(root).get(0));
            commands.insert(root, new Name("still applied"));
        }

        @System
        void incomplete(Commands commands, Log log) {
            try {
                commands.spawn(new Health(5), new Box(null));
            } catch (IllegalArgumentException e) {
                log.add(e.getMessage());
            }
        }
    }

    record Box(Health inside) implements EntityComponent {}

    @Test
    void aSystemThatIsRunMayAimAtWhatItsCallerHasJustSpawned() {
        try (TestApp app = TestApp.start(Builder.class)) {
            assertThat(app.log()).containsExactly("false");
            assertThat(app.world().children(app.bean(Builder.class).root)).hasSize(1);

            app.engine().run(system(Builder::doom)).join();
            assertThat(app.log()).containsExactly("false", "true");
            assertThat(app.world().count()).isZero();
        }
    }

    @Test
    void aSystemsOwnMutThrowsAfterItsLoop() {
        try (TestApp app = TestApp.start(Builder.class)) {
            app.tick(1);

            assertThatThrownBy(app.bean(Builder.class).kept::get).hasMessageContaining("kept past its loop");
        }
    }

    @Test
    void aLinkThatWouldCloseALoopIsRefusedAtTheCallOrElseSkippedAndCounted() {
        try (TestApp app = TestApp.start(Builder.class)) {
            Entity root = app.bean(Builder.class).root;
            app.engine().run(system(Builder::loop)).join();
            assertThat(app.log()).last().asString().contains("its own ancestor");
            assertThat(app.bound("builder.loop").skippedCommands()).isOne();
            assertThat(app.world().parent(root)).isEmpty();
            assertThat(app.world().get(root, Name.class)).isEqualTo(new Name("still applied"));
        }
    }

    @Test
    void aComponentThatCannotBeStoredIsRefusedAtTheCall() {
        try (TestApp app = TestApp.start(Builder.class)) {
            long before = app.world().checksum();
            app.engine().run(system(Builder::incomplete)).join();
            assertThat(app.log()).last().asString().contains("Box.inside is null");
            assertThat(app.world().checksum()).isEqualTo(before);
        }
    }

    static class Keeper {
        private Mut<Health> previous;

        @System(UPDATE)
        void keep(Mut<Health> health, Log log) {
            try {
                if (previous != null) {
                    previous.set(new Health(0));
                }
            } catch (IllegalStateException e) {
                log.add("refused");
            }
            previous = health;
            previous.set(new Health(previous.get().points() + 10));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSystemsOwnMutThrowsInItsNextCall(boolean compiled) {
        try (TestApp app = TestApp.start(Keeper.class, "mainspring.compiler.enabled=" + compiled)) {
            IntStream.rangeClosed(1, 3).forEach(i -> app.world().spawn(new Health(i)));
            assertThat(app.tick(1)).containsExactly("refused", "refused");
            assertThat(app.world().query(Health.class))
                    .extracting(Health::points)
                    .containsExactly(11, 12, 13);
        }
    }

    static class Shooter {
        @System
        void fire(Commands commands) {
            commands.spawn(new Name("bullet"));
        }

        @System(UPDATE)
        void aim(Query<Health> targets, Query<Name> bullets, Mod<Shooter> self, Log log) {
            for (Health first : targets) {
                if (first.points() > 0) {
                    break;
                }
            }
            self.run(Shooter::fire);
            log.add("after a break: " + bullets.count());
            for (Health outer : targets) {
                for (Health inner : targets) {
                    if (inner.equals(outer)) {
                        break;
                    }
                }
                self.run(Shooter::fire);
                log.add("in a loop: " + bullets.count());
            }
            log.add("after it: " + bullets.count());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void commandsWaitForAnOpenForLoopButNotForOneThatWasLeft(boolean compiled) {
        try (TestApp app = TestApp.start(Shooter.class, "mainspring.compiler.enabled=" + compiled)) {
            app.world().spawn(new Health(1));
            app.world().spawn(new Health(2));
            assertThat(app.tick(1)).containsExactly("after a break: 1", "in a loop: 1", "in a loop: 1", "after it: 3");
        }
    }
}
