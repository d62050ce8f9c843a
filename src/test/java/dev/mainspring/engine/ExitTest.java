package dev.mainspring.engine;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.room.Rooms;
import dev.mainspring.support.Child;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.world.Commands;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;

/** A process ends, with the right code, when its heap is full and when a system calls {@code System.exit}. */
class ExitTest {

    @TempDir
    Path folder;

    @EnableAutoConfiguration
    static class Leaking {
        private Object[] chain = {};

        public static void main(String[] args) {
            Mainspring.run(Leaking.class, args);
        }

        @System(UPDATE)
        void fill(World world, @Value("${into}") String into) {
            for (int i = 0; i < 100_000; i++) {
                if (into.equals("world")) {
                    world.spawn(new Name("x".repeat(400) + i));
                } else {
                    chain = new Object[] {chain, new int[20]};
                }
            }
        }

        @System(SHUTDOWN)
        void stop() {
            LoggerFactory.getLogger(Leaking.class).info("shutdown ran");
        }
    }

    private Child launch(Class<?> main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("-Xmx64m", "-XX:+UseG1GC"));
        command.addAll(Child.main(main, arguments));
        command.addAll(List.of(
                "--mainspring.window.enabled=false",
                "--mainspring.clock.shutdown-timeout=1h",
                "--mainspring.rooms.grace-period=1h"));
        return new Child(folder, Map.of(), command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"field", "world"})
    void aSystemThatFillsTheHeapIsNamedAndTheProcessExitsWithOne(String into) throws Exception {
        try (Child child = launch(Leaking.class, "--into=" + into)) {
            assertThat(child.awaitExit()).isOne();
            assertThat(child.output())
                    .containsSubsequence("The system leaking.fill failed in tick", "OutOfMemoryError", "shutdown ran");
        }
    }

    static class Match {
        @System(UPDATE)
        void quit() {
            java.lang.System.exit(9);
        }
    }

    @EnableAutoConfiguration
    static class Quitting {
        @Value("${from}")
        String from = "";

        private final CountDownLatch onWorker = new CountDownLatch(1);

        public static void main(String[] args) {
            Mainspring.run(Quitting.class, args);
        }

        @System(STARTUP)
        void start(Commands commands) {
            for (int i = 0; i < 1000; i++) {
                commands.spawn(new Health(i));
            }
        }

        @System(value = UPDATE, parallel = true)
        void work(Health unused) throws InterruptedException {
            if (from.equals("worker") && Thread.currentThread().getName().contains("worker")) {
                onWorker.countDown();
                java.lang.System.exit(9);
            } else if (from.equals("worker")) {
                onWorker.await();
            }
        }

        @System(value = UPDATE, every = 30)
        void act(Engine engine, Rooms rooms) {
            if (from.equals("shutdown")) {
                engine.exit(0);
            } else if (from.equals("room") && rooms.count() == 0) {
                rooms.open("match", Match.class);
            }
        }

        @System(SHUTDOWN)
        void stop() {
            if (from.equals("shutdown")) {
                java.lang.System.exit(9);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"shutdown", "worker", "room"})
    void systemExitWaitsForNoTimeoutAndLogsNoError(String from) throws Exception {
        try (Child child = launch(Quitting.class, "--from=" + from)) {
            assertThat(child.awaitExit()).isEqualTo(9);
            assertThat(child.output()).doesNotContain("ERROR");
        }
    }
}
