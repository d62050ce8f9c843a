package dev.mainspring.schedule;

import static dev.mainspring.annotation.Phase.POST_STARTUP;
import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.PRE_STARTUP;
import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.support.Log;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Schedule;
import dev.mainspring.system.Tick;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.annotation.Order;

@ExtendWith(OutputCaptureExtension.class)
class OrderTest {

    static class Alpha {
        @System(SHUTDOWN)
        void first(Log log) {
            log.add("alpha.first");
        }

        @System(SHUTDOWN)
        void second(Log log) {
            log.add("alpha.second");
        }

        @System(POST_UPDATE)
        void post(Log log) {
            log.add("post");
        }

        @System(UPDATE)
        void zebra(Log log) {
            log.add("zebra");
        }

        @System(value = UPDATE, after = "beta")
        void late(Log log) {
            log.add("late");
        }

        @System(UPDATE)
        void apple(Log log) {
            log.add("apple");
        }

        @System(value = PRE_UPDATE, before = "beta.one")
        void pre(Log log) {
            log.add("pre");
        }

        @System(POST_STARTUP)
        void ready(Log log, Tick tick) {
            log.add("ready " + tick.number());
        }

        @System(STARTUP)
        void start(Log log) {
            log.add("start");
        }

        @System(PRE_STARTUP)
        void prepare(Log log) {
            log.add("prepare");
        }

        @System
        void idle() {}
    }

    static class Beta {
        @System(UPDATE)
        void one(Log log) {
            log.add("one");
        }

        @System(value = UPDATE, before = "beta.one")
        void two(Log log) {
            log.add("two");
        }

        @System(SHUTDOWN)
        void stop(Log log) {
            log.add("beta.stop");
        }
    }

    @Order(0)
    static class Omega {
        @System(UPDATE)
        void urgent(Log log) {
            log.add("urgent");
        }

        @System(SHUTDOWN)
        void stop(Log log) {
            log.add("omega.stop");
        }
    }

    @Test
    void systemsRunByPhaseThenConstraintsThenOrderThenModuleNameThenSource(CapturedOutput output) {
        for (Object[] beans :
                new Object[][] {{Alpha.class, Beta.class, Omega.class}, {Omega.class, Beta.class, Alpha.class}}) {
            try (TestApp app = TestApp.start(beans)) {
                assertThat(app.log()).containsExactly("prepare", "start", "ready 0");
                assertThat(app.tick(1))
                        .containsExactly("pre", "urgent", "zebra", "apple", "two", "one", "late", "post");
                app.engine().exit(0);
                assertThat(app.log()).containsExactly("beta.stop", "alpha.first", "alpha.second", "omega.stop");
            }
        }
        assertThat(output).contains("only if someone runs them: [alpha.idle]");
    }

    static class Tangle {
        @System(value = UPDATE, after = "tangle.b")
        void a() {}

        @System(value = UPDATE, after = "tangle.c")
        void b() {}

        @System(value = UPDATE, after = "tangle.a")
        void c() {}

        @System(value = UPDATE, after = "tangle.idle")
        void d() {}

        @System(value = PRE_UPDATE, after = "tangle.a")
        void e() {}

        @System(value = UPDATE, before = "nobody")
        void f() {}

        @System(before = "tangle.a")
        void idle() {}
    }

    @Test
    void constraintsThatCannotHoldFailStartUpAndNameTheSystems() {
        assertThat(TestApp.mistakes(Tangle.class))
                .satisfiesExactly(
                        mistake -> assertThat(mistake)
                                .contains("cycle: tangle.a after tangle.b after tangle.c after tangle.a"),
                        mistake -> assertThat(mistake).contains("tangle.d", "tangle.idle", "never scheduled"),
                        mistake -> assertThat(mistake)
                                .contains("tangle.e", "runs in PRE_UPDATE and tangle.a runs in UPDATE"),
                        mistake -> assertThat(mistake).contains("tangle.f", "\"nobody\" names no system or module"),
                        mistake -> assertThat(mistake).contains("tangle.idle", "no phase"));
    }

    static class Nesting {
        int evaluations;

        @System(value = UPDATE, after = "nesting.deep")
        void follower(Log log, Tick tick) {
            if (tick.number() == 6) {
                log.add("follower " + tick.delta());
            }
        }

        @System(value = UPDATE, every = 2)
        Schedule outer() {
            evaluations++;
            return Schedule.of(system(Nesting::entry), system(Nesting::inner));
        }

        @System
        Schedule inner() {
            return Schedule.of(system("nesting.deep"));
        }

        @System
        void entry(Tick tick, Log log) {
            log.add("entry " + tick.number() + " " + tick.delta() + " " + tick.realDelta());
        }

        @System(every = 3)
        void deep(Tick tick, Log log) {
            log.add("deep " + tick.number() + " " + tick.delta());
        }
    }

    @Test
    void schedulesNestAndTheirEntriesSeeTheStepAtWhichTheyReallyRun() {
        try (TestApp app = TestApp.start(Nesting.class, "mainspring.clock.frequency=1")) {
            assertThat(app.tick(7))
                    .containsExactly(
                            "entry 2 2.0 2.0", "entry 4 2.0 2.0", "entry 6 2.0 2.0", "deep 6 6.0", "follower 1.0");
            assertThat(app.bean(Nesting.class).evaluations).isOne();
        }
    }

    static class Hour {
        int slowRuns;
        Tick last;

        @System(value = UPDATE, every = 6)
        void slow(Tick tick) {
            slowRuns++;
            last = tick;
        }
    }

    @Test
    void anHourOfTicksAddsUpExactly() {
        try (TestApp app = TestApp.start(Hour.class)) {
            app.tick(216_000);

            Hour hour = app.bean(Hour.class);
            assertThat(hour.slowRuns).isEqualTo(36_000);
            assertThat(hour.last.elapsed()).isEqualTo(3600);
            assertThat(hour.last.delta()).isEqualTo(0.1f);
        }
    }
}
