package dev.mainspring.test;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Component;

@MainspringTest(value = SliceTest.Counter.class, properties = "mainspring.clock.frequency=10")
class SliceTest {

    static class Counter {
        int ticks;

        @System(STARTUP)
        void start(Commands commands, MessageWriter<String> out) {
            commands.spawn(new Health(1));
            out.send("started");
        }

        @System(UPDATE)
        void count(Tick tick, MessageReader<Integer> in, MessageWriter<String> out) {
            ticks++;
            in.forEach(number -> out.send(number + " at " + tick.elapsed()));
        }

        @System
        void fail() {
            throw new ArithmeticException("on purpose");
        }
    }

    @Component
    static class Unnamed {}

    @Autowired
    EngineTester engine;

    @Autowired
    Counter counter;

    @RepeatedTest(2)
    void eachTestHasAFreshWorldAndFreshModules() {
        engine.send(7);
        engine.tick(2);
        engine.world().spawn();

        assertThat(counter.ticks).isEqualTo(2);
        assertThat(engine.world().count()).isEqualTo(2);
        assertThat(engine.sent(String.class)).containsExactly("started", "7 at 0.1");
    }

    @Test
    void onlyTheNamedBeansAreLoaded(@Autowired ApplicationContext context) {
        assertThat(context.getBeanNamesForType(Unnamed.class)).isEmpty();
    }

    @Test
    void whatASystemThrowsComesOutOfTheTester() {
        assertThatThrownBy(() -> engine.run(system(Counter::fail))).isInstanceOf(ArithmeticException.class);
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aTestMayRunOnAnotherThread() {
        assertThat(engine.world().count()).isOne();
    }
}
