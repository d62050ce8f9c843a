package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.input.Input;
import dev.mainspring.input.Key;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.schedule.State;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Frozen;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Argument;
import dev.mainspring.system.StartupTree;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.World;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;

/** The code in docs/systems.md. */
class SystemsGuideTest {

    record Hit(Entity target, int damage) {}

    enum Screen {
        MENU,
        PLAYING,
        PAUSED
    }

    static class Combat {
        private int regenerated;

        @System(value = UPDATE, every = 60, after = "combat.resolve")
        void regenerate(Mut<Health> health, @Value("${game.regeneration:1}") int amount) {
            health.set(new Health(health.get().points() + amount));
            regenerated += amount;
        }

        @System(UPDATE)
        void freeze(Entity entity, Frozen frozen, MessageWriter<Hit> hits) {
            hits.send(new Hit(entity, 1));
        }

        @System(UPDATE)
        void resolve(MessageReader<Hit> hits, Query<Mut<Health>> targets) {
            for (Hit hit : hits) {
                targets.find(hit.target())
                        .ifPresent(health -> health.set(new Health(health.get().points() - hit.damage())));
            }
        }
    }

    @Test
    void messagesOrderAndEvery() {
        try (TestApp app = TestApp.start(Combat.class)) {
            Entity victim = app.world().spawn(new Health(100), new Frozen());
            app.tick(60);

            assertThat(app.world().get(victim, Health.class)).isEqualTo(new Health(41));
            assertThat(app.bean(Combat.class).regenerated).isOne();
        }
    }

    static class Ui {
        Entity panel;

        @Bean
        StartupTree screenTree() {
            return StartupTree.of(
                    system(Ui::root).then(system(Ui::left), system(Ui::right).then(system(Ui::button))));
        }

        StartupTree sameAsText() {
            return StartupTree.parse(Ui.class, "root => { left, right => button }");
        }

        @System
        void root(Commands commands) {
            panel = commands.spawn();
        }

        @System
        void left(Commands commands) {
            commands.setParent(commands.spawn(new Name("left")), panel);
        }

        @System
        void right(Commands commands) {
            commands.setParent(commands.spawn(new Name("right")), panel);
        }

        @System
        void button(World world) {
            world.setParent(world.spawn(), world.children(panel).get(1));
        }
    }

    @Test
    void aTreeBuildsAHierarchy() {
        try (TestApp app = TestApp.start(Ui.class)) {
            Ui ui = app.bean(Ui.class);

            assertThat(app.world().count()).isEqualTo(4);
            assertThat(ui.sameAsText().depths()).isEqualTo(ui.screenTree().depths());
        }
    }

    static class Flow {
        @Bean
        State<Screen> screen() {
            return State.of(Screen.MENU);
        }

        @System(onEnter = "MENU")
        void showMenu(Commands commands) {
            commands.spawn(new Name("Press Enter"), DespawnOnExit.of(Screen.MENU));
        }

        @System(
                value = UPDATE,
                inState = {"MENU", "PAUSED"})
        void play(Input input, State<Screen> screen) {
            if (input.wasPressed(Key.ENTER)) {
                screen.set(Screen.PLAYING);
            }
        }
    }

    @Nested
    @MainspringTest(Flow.class)
    class States {
        @Test
        void enterLeavesTheMenu(@Autowired EngineTester engine, @Autowired State<Screen> screen) {
            assertThat(engine.world().count()).isOne();

            engine.press(Key.ENTER);
            engine.tick(2);

            assertThat(screen.get()).isEqualTo(Screen.PLAYING);
            assertThat(engine.world().count()).isZero();
        }
    }

    static class Logging implements SystemParameterResolver {
        @Override
        public boolean supports(SystemParameter parameter) {
            return parameter.rawType() == Logger.class;
        }

        @Override
        public Argument resolve(SystemParameter parameter) {
            return Argument.of(LoggerFactory.getLogger(parameter.system().name()));
        }
    }

    static class Chatty {
        @System(STARTUP)
        void hello(Logger logger, Log log) {
            log.add(logger.getName());
        }
    }

    @Test
    void aResolverGivesANewKindOfParameter() {
        try (TestApp app = TestApp.start(Logging.class, Chatty.class)) {
            assertThat(app.log()).containsExactly("chatty.hello");
        }
    }

    record Census(Engine engine) {
        CompletableFuture<Integer> living() {
            return engine.submit(world -> world.query(Health.class).count());
        }
    }

    @Test
    void otherThreadsSubmit() {
        try (TestApp app = TestApp.start(Census.class, "mainspring.clock.mode=real-time")) {
            app.engine().execute(world -> world.spawn(new Health(1))).join();

            assertThat(app.bean(Census.class).living().join()).isOne();
        }
    }
}
