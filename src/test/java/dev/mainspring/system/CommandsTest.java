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
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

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
        void loop(Commands commands) {
            commands.setParent(root, root);
        }
    }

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
    void aCommandThatCannotApplyNamesItsSystem() {
        try (TestApp app = TestApp.start(Builder.class)) {
            assertThatThrownBy(app.engine().run(system(Builder::loop))::join)
                    .hasMessageContainingAll("A command of builder.loop failed", "its own ancestor");
        }
    }
}
