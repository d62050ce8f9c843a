package dev.mainspring.message;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;

@ExtendWith(OutputCaptureExtension.class)
class MessagesTest {

    interface Event {}

    record Ping(long number) implements Event {}

    record Pong() implements Event {}

    static class Writer {
        @System(STARTUP)
        void first(MessageWriter<Ping> pings) {
            pings.send(new Ping(0));
        }

        @System(UPDATE)
        void each(MessageWriter<Ping> pings, Tick tick) {
            pings.send(new Ping(tick.number()));
        }
    }

    static class Readers {
        final Map<String, List<Long>> seen = new TreeMap<>();

        private void note(String reader, Iterable<Ping> pings) {
            pings.forEach(ping ->
                    seen.computeIfAbsent(reader, key -> new ArrayList<>()).add(ping.number()));
        }

        @System(PRE_UPDATE)
        void before(MessageReader<Ping> pings) {
            note("before", pings);
        }

        @System(value = POST_UPDATE, every = 7)
        void seventh(MessageReader<Ping> pings) {
            note("seventh", pings);
        }

        @System(value = POST_UPDATE, every = 700)
        Schedule rarely() {
            return Schedule.of(system(Readers::listed));
        }

        @System
        void listed(MessageReader<Ping> pings) {
            note("listed", pings);
        }

        @System(POST_UPDATE)
        void oneAtATime(MessageReader<Ping> pings) {
            note("one at a time", List.of(pings.iterator().next()));
        }
    }

    private static List<Long> upTo(long last) {
        return LongStream.rangeClosed(0, last).boxed().toList();
    }

    @Test
    void everyReaderSeesEachMessageOnceAndInOrder() {
        try (TestApp app = TestApp.start(Writer.class, Readers.class)) {
            app.tick(1400);

            assertThat(app.bean(Readers.class).seen)
                    .isEqualTo(Map.of(
                            "before",
                            upTo(1399),
                            "seventh",
                            upTo(1400),
                            "listed",
                            upTo(1400),
                            "one at a time",
                            upTo(1399)));
        }
    }

    static class Deaf {
        @System
        void neverRun(MessageReader<Ping> pings, Log log) {
            log.add(pings.count() + " from " + pings.iterator().next().number());
        }
    }

    @Test
    void aReaderThatIsNeverRunLosesTheOldestWhichIsCountedAndLogged(CapturedOutput output) {
        try (TestApp app = TestApp.start(Writer.class, Deaf.class)) {
            app.tick(601);
            assertThat(app.bound("deaf.neverRun").lostMessages()).isZero();

            app.tick(1399);
            app.engine().run(system(Deaf::neverRun)).join();
            assertThat(app.log()).containsExactly("602 from 1399");
            assertThat(app.bound("deaf.neverRun").lostMessages()).isEqualTo(1399);
            assertThat(output).contains("deaf.neverRun#0 has lost 1 unread");
        }
    }

    static class Echo {
        @System(UPDATE)
        void echo(MessageReader<Event> in, MessageWriter<Event> out, Log log) {
            for (Event event : in) {
                log.add(event);
                out.send(event instanceof Ping ? new Pong() : new Ping(2));
            }
        }
    }

    @Test
    void aReaderGetsSubtypesAndWhatItSendsWaitsForItsNextLoop() {
        try (TestApp app = TestApp.start(Echo.class)) {
            app.engine().send(new Ping(1));

            assertThat(app.tick(3)).containsExactly("Ping[number=1]", "Pong[]", "Ping[number=2]");
        }
    }

    record Hearing(Log log) {
        @EventListener
        @Order(1)
        void broken(Ping ping) {
            Objects.requireNonNull(ping.number() < 0 ? ping : null, "deaf ear");
        }

        @EventListener
        @Order(2)
        void event(Event event) {
            log.add(event);
        }

        @EventListener(condition = "#tick.number() == 1")
        void tick(Tick tick) {
            log.add("tick " + tick.number());
        }

        @EventListener
        void everything(Object event) {
            if (event instanceof Event || event instanceof Tick) {
                log.add("everything");
            }
        }

        @System(SHUTDOWN)
        void goodbye(MessageWriter<Pong> out) {
            out.send(new Pong());
        }
    }

    @Test
    void listenersThatNameATypeHearItAfterTheTickEvenIfOneThrows(CapturedOutput output) {
        Log log;
        try (TestApp app = TestApp.start(Writer.class, Hearing.class)) {
            log = app.bean(Log.class);

            assertThat(app.tick(2)).containsExactly("Ping[number=0]", "Ping[number=1]", "tick 1", "Ping[number=2]");
            assertThat(output).contains("A listener of Ping threw", "deaf ear");
        }
        assertThat(log.take()).as("sent in SHUTDOWN").containsExactly("Pong[]");
    }
}
