package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Commands;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.Without;
import dev.mainspring.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;

class WiringTest {

    record Vel(float x) {}

    record Hit(int damage) {}

    record Editing(Mut<Health> health) {}

    static class Physics {
        @System(UPDATE)
        void move(Vel velocity) {}
    }

    static class Combat {
        @System(value = UPDATE, after = "physics.mvoe")
        void strike() {}
    }

    static class Hud {
        @System(RENDER)
        void draw(Commands commands) {}
    }

    @Test
    void threeMistakesInThreeModulesGiveOneReportWithEachCure() {
        assertThat(TestApp.mistakes(Physics.class, Combat.class, Hud.class))
                .satisfiesExactly(
                        mistake -> assertThat(mistake).contains("combat.strike", "Did you mean 'physics.move'?"),
                        mistake -> assertThat(mistake).contains("hud.draw", "'commands'", "update phase"),
                        mistake -> assertThat(mistake)
                                .contains(
                                        "physics.move", "'velocity'", "record Vel(...) implements EntityComponent {}"));
    }

    @SuppressWarnings("rawtypes")
    static class Wrong {
        @System(UPDATE)
        void readsPerEntity(Health health, MessageReader<Hit> hits) {}

        @System(RENDER)
        void mutInRender(Mut<Health> health) {}

        @System(RENDER)
        void queriesMutInRender(Query<Editing> rows) {}

        @System(RENDER)
        void sendsInRender(MessageWriter<Hit> hits) {}

        @System(RENDER)
        Schedule listsAWriterInRender() {
            return Schedule.of(system(Wrong::writes));
        }

        @System
        void writes(Mut<Health> health) {}

        @System(value = UPDATE, parallel = true)
        void parallelWorld(World world) {}

        @System(value = UPDATE, parallel = true)
        void parallelCommands(Commands commands) {}

        @System(value = UPDATE, parallel = true)
        void parallelMod(Mod<Wrong> mod) {}

        @System(value = UPDATE, parallel = true)
        void parallelRace(Mut<Health> health, Query<Health> others) {}

        @System(value = UPDATE, parallel = true)
        void parallelSharedWrite(Position position, Query<Editing> others) {}

        @System(UPDATE)
        Health returns(Health health) {
            return health;
        }

        @System(value = UPDATE, every = 0)
        void never() {}

        @System(value = STARTUP, every = 2)
        void everyAtStartup() {}

        @System(UPDATE)
        void raw(Mut health, Query rows, MessageReader hits) {}

        @System(UPDATE)
        void badRow(Query<Vel> rows) {}

        @System(UPDATE)
        @Without(Health.class)
        void contradiction(Health health) {}

        @System(UPDATE)
        void filterOnTick(@Changed Tick tick) {}

        @System(UPDATE)
        void notAModule(Mod<String> mod) {}

        @System(UPDATE)
        void noBean(Runnable task) {}

        @System(UPDATE)
        void twice() {}

        @System(UPDATE)
        void twice(Tick tick) {}

        @System(value = UPDATE, inState = "PLAYING")
        void noState() {}

        @System
        Schedule ping() {
            return Schedule.of(system(Wrong::pong));
        }

        @System
        Schedule pong() {
            return Schedule.of(system(Wrong::ping), system("wrong.wrties"));
        }
    }

    private static final List<String> WRONG = TestApp.mistakes(Wrong.class);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            readsPerEntity       | use up all of 'hits' (MessageReader<Hit>)
            mutInRender          | RENDER systems read the world
            queriesMutInRender   | RENDER systems read the world
            sendsInRender        | RENDER systems read the world
            listsAWriterInRender | wrong.writes takes 'health'
            parallelWorld        | a parallel system cannot take one
            parallelCommands     | ParallelCommands
            parallelMod          | a parallel system cannot take one
            parallelRace         | writes Health and also queries it through 'others'
            parallelSharedWrite  | several threads could write one entity
            returns              | write components through a Mut
            never                | Use 1 or more
            everyAtStartup       | STARTUP is not part of a tick
            raw                  | as in Mut<Position>
            raw                  | as in Query<Position>
            raw                  | as in MessageReader<Something>
            badRow               | in the field Vel.x
            contradiction        | no entity can match
            filterOnTick         | a row filter means nothing here
            notAModule           | String is not a module
            noBean               | Declare a bean of type Runnable
            twice                | overloaded
            noState              | no State bean has the constant 'PLAYING'
            ping                 | wrong.ping -> wrong.pong -> wrong.ping
            pong                 | Did you mean 'wrong.writes'?
            """)
    void eachKindOfMistakeIsNamed(String method, String words) {
        assertThat(WRONG)
                .anySatisfy(mistake ->
                        assertThat(mistake).startsWith("wrong." + method + ":").contains(words));
    }

    static class Beans {
        @Bean
        StringBuilder first() {
            return new StringBuilder("first");
        }

        @Bean
        StringBuilder second() {
            return new StringBuilder("second");
        }

        @System(STARTUP)
        void take(
                Log log,
                @Qualifier("second") StringBuilder qualified,
                StringBuilder first,
                @Value("${size}") int size,
                List<StringBuilder> all,
                List<Runnable> none,
                Optional<Runnable> absent,
                @Nullable Runnable missing,
                ObjectProvider<Log> provider,
                Beans self) {
            log.add(Arrays.asList(
                    qualified, first, size, all, none, absent, missing, provider.getObject() == log, self == this));
        }
    }

    @Test
    void anyBeanIsGivenBySpringsOwnRules() {
        try (TestApp app = TestApp.start(Beans.class, "size=7")) {
            assertThat(app.log())
                    .containsExactly("[second, first, 7, [first, second], [], Optional.empty, null, true, true]");
        }
    }
}
