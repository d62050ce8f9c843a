package dev.mainspring.benchmarks;

import static dev.mainspring.annotation.Phase.UPDATE;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.event.EventListener;

/** Sends and reads 1,000 messages. */
@State(Scope.Thread)
@OperationsPerInvocation(Messages.COUNT)
public class Messages {

    static final int COUNT = 1000;

    record Hit(int damage) {}

    record Published(int damage) {}

    static class Combat {
        long damage;

        @System(UPDATE)
        void strike(MessageWriter<Hit> hits) {
            for (int i = 0; i < COUNT; i++) {
                hits.send(new Hit(1));
            }
        }

        @System(UPDATE)
        void suffer(MessageReader<Hit> hits) {
            for (Hit hit : hits) {
                damage += hit.damage();
            }
        }

        @EventListener
        void on(Published hit) {
            damage += hit.damage();
        }
    }

    private App app;

    @Setup
    public void start() {
        app = App.of(Combat.class);
    }

    @TearDown
    public void stop() {
        long damage = app.context().getBean(Combat.class).damage;
        App.check(damage > 0 && damage % COUNT == 0, "reading every message");
        app.close();
    }

    @Benchmark
    public void mainspring() {
        app.clock().step(1);
    }

    @Benchmark
    public void publishEvent() {
        for (int i = 0; i < COUNT; i++) {
            app.context().publishEvent(new Published(1));
        }
    }
}
