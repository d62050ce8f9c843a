package dev.mainspring.compiler;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.support.Child;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.MockedStatic;
import org.mockito.Mockito;
import org.springframework.context.annotation.Bean;

class CompilerTest {
    private static final String ON = "mainspring.compiler.enabled=true";

    record Pair(int left, int right) {
        Pair swapped() {
            return new Pair(right, 100 / left);
        }
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Traced {}

    static class Mixed {
        Pair kept;

        @System(STARTUP)
        void once() {}

        @System(UPDATE)
        void clean(Mut<Health> health) {
            health.set(new Health(new Pair(1, health.get().points()).swapped().left()));
        }

        @System(UPDATE)
        void keeps(Health health) {
            kept = new Pair(health.points(), 1);
        }

        @System(UPDATE)
        void locks(Health health) {
            synchronized (this) {
                kept = null;
            }
        }

        @Traced
        @System(UPDATE)
        void traced(Health health) {}

        @System(UPDATE)
        void reflects() throws ClassNotFoundException {
            Class.forName("java.lang.String");
        }
    }

    @Test
    void eachSystemSaysWhetherItIsCompiledAndWhatStandsInTheWay() {
        try (TestApp app = TestApp.start(Mixed.class, ON)) {
            assertThat(app.bound("mixed.clean").compilation().code()).isNotNull();
            assertThat(app.bound("mixed.clean").compilation().notes()).isEmpty();
            assertThat(app.bound("mixed.keeps").compilation().code()).isNotNull();
            assertThat(app.bound("mixed.keeps").compilation().notes())
                    .singleElement()
                    .asString()
                    .matches("CompilerTest.java:\\d+: Pair is allocated, because it is stored in the field kept");
            assertThat(refusal(app, "mixed.once")).isEqualTo("it runs only once");
            assertThat(refusal(app, "mixed.locks")).matches("it has a synchronized block \\(CompilerTest.java:\\d+\\)");
            assertThat(refusal(app, "mixed.traced")).isEqualTo("an agent may act on its annotation @Traced");
            assertThat(refusal(app, "mixed.reflects")).contains("Class.forName");
            app.world().spawn(new Health(4));
            app.tick(1);
            assertThat(app.world().query(Health.class)).containsExactly(new Health(4));
        }
        try (TestApp app = TestApp.start(Mixed.class, "mainspring.compiler.enabled=false")) {
            assertThat(refusal(app, "mixed.clean")).isEqualTo("mainspring.compiler.enabled is false");
        }
    }

    private static String refusal(TestApp app, String system) {
        assertThat(app.bound(system).compilation().code()).isNull();
        return app.bound(system).compilation().notes().get(0);
    }

    @Test
    void withoutWaitingASystemRunsPlainlyUntilItIsCompiled() {
        try (TestApp app = TestApp.start(Mixed.class, ON, "mainspring.compiler.eager=false")) {
            assertThat(refusal(app, "mixed.keeps")).isEqualTo("it has not run yet");
            app.world().spawn(new Health(4));
            app.tick(1);
            assertThat(app.bean(Mixed.class).kept).isNull();
            Child.eventually(() ->
                    assertThat(app.bound("mixed.keeps").compilation().code()).isNotNull());
        }
    }

    static class Thrower {
        @System
        void divide(Query<Health> all) {
            all.forEach(health ->
                    Optional.of(new Pair(health.points(), 1)).map(Pair::swapped).ifPresent(pair -> {}));
        }
    }

    @Test
    void anExceptionHasTheFramesOfThePlainCallAndNamesItsEntity() {
        List<List<String>> traces = new ArrayList<>();
        for (boolean compile : List.of(false, true)) {
            try (TestApp app = TestApp.start(Thrower.class, "mainspring.compiler.enabled=" + compile)) {
                app.world().spawn(new Health(1));
                Entity zero = app.world().spawn(new Health(0));
                Throwable thrown = catchThrowable(app.engine().run(SystemId.system("thrower.divide"))::join)
                        .getCause();
                assertThat(app.bound("thrower.divide").compilation().code() != null)
                        .isEqualTo(compile);
                assertThat(app.bean(EngineRuntime.class)
                                .context()
                                .runner()
                                .failure(thrown)
                                .entity())
                        .isEqualTo(zero);
                traces.add(Diary.usersFrames(thrown));
            }
        }
        assertThat(traces.get(1)).hasSize(4).isEqualTo(traces.get(0));
    }

    static final class Late {
        static final List<String> ORDER = Initialising.ORDER;

        static {
            ORDER.add("initialised");
        }

        static Pair twice(Pair pair) {
            return new Pair(pair.left() * 2, pair.right());
        }
    }

    static class Initialising {
        static final List<String> ORDER = new ArrayList<>();

        @System(UPDATE)
        void step(Tick tick) {
            ORDER.add("tick " + tick.number());
            if (tick.number() >= 2) {
                ORDER.add("got " + Late.twice(new Pair(2, 0)).left());
            }
        }
    }

    @Test
    void aClassIsInitialisedWhenThePlainCallWouldInitialiseIt() {
        try (TestApp app = TestApp.start(Initialising.class, ON)) {
            assertThat(app.bound("initialising.step").compilation().code()).isNotNull();
            app.tick(3);
            assertThat(Initialising.ORDER)
                    .containsExactly("tick 1", "tick 2", "initialised", "got 4", "tick 3", "got 4");
        }
    }

    static final class Rules {
        static Health heal(Health health) {
            return new Health(health.points() + 1);
        }
    }

    static class Healer {
        @System(UPDATE)
        void heal(Mut<Health> health) {
            health.set(Rules.heal(health.get()));
        }
    }

    @Test
    void aStaticMethodThatATestMocksIsCalled() {
        try (TestApp app = TestApp.start(Healer.class, ON)) {
            app.world().spawn(new Health(1));
            app.tick(1);
            try (MockedStatic<Rules> rules = Mockito.mockStatic(Rules.class)) {
                rules.when(() -> Rules.heal(new Health(2))).thenReturn(new Health(50));
                app.tick(1);
            }
            app.tick(1);
            assertThat(app.world().query(Health.class)).containsExactly(new Health(51));
        }
    }

    static class Spying {
        @Bean
        Healer healer() {
            return Mockito.spy(new Healer());
        }
    }

    @Test
    void aSpyIsCalled() {
        try (TestApp app = TestApp.start(Spying.class, ON)) {
            app.world().spawn(new Health(1));
            app.tick(2);
            assertThat(refusal(app, "healer.heal")).isEqualTo("its module is a mock");
            Mockito.verify(app.bean(Healer.class), Mockito.times(2)).heal(Mockito.any());
        }
    }

    static class Logging {
        /** Stands for any library's. */
        interface Logger {
            void info(int value);
        }

        final List<String> callers = new ArrayList<>();
        private final Logger log = value -> callers.add(new Throwable().getStackTrace()[1].toString());

        @System(UPDATE)
        void each(Query<Health> all) {
            all.forEach(health -> log.info(health.points()));
        }
    }

    @Test
    void aLoggerSeesTheLineThatCalledItInInlinedCode() {
        List<String> callers = new ArrayList<>();
        for (boolean compile : List.of(false, true)) {
            try (TestApp app = TestApp.start(Logging.class, "mainspring.compiler.enabled=" + compile)) {
                app.world().spawn(new Health(1));
                app.tick(1);
                assertThat(app.bound("logging.each").compilation().code() != null)
                        .isEqualTo(compile);
                callers.addAll(app.bean(Logging.class).callers);
            }
        }
        assertThat(callers).hasSize(2).containsOnly(callers.get(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-agentlib:jdwp=transport=dt_socket",
                "-Xrunjdwp:server=y",
                "-javaagent:/m2/org.jacoco.agent-runtime.jar=destfile=x",
                "-javaagent:C:\\intellij-coverage-agent.jar"
            })
    void aDebuggerOrACoverageAgentSwitchesItOff(String argument) {
        assertThat(Tools.obstacle(List.of("-Xmx1g", argument))).isPresent();
        assertThat(Tools.obstacle(List.of("-Xmx1g", "-javaagent:opentelemetry.jar=coverage")))
                .isEmpty();
    }
}
