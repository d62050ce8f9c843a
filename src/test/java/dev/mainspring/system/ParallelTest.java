package dev.mainspring.system;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.Parts.Position;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Mut;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.Query;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ParallelTest {

    record Counted(int row) {}

    static class Splitting {
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();
        final CountDownLatch twoThreads = new CountDownLatch(2);
        volatile boolean meet;

        @System(value = UPDATE, parallel = true)
        void work(Health health, ParallelCommands commands, MessageWriter<Counted> out) throws InterruptedException {
            if (threads.add(Thread.currentThread())) {
                twoThreads.countDown();
            }
            assertThat(!meet || twoThreads.await(30, TimeUnit.SECONDS)).isTrue();
            if (health.points() < 0) {
                throw new IllegalStateException("row " + health.points());
            }
            commands.spawn(new Position(health.points(), 0));
            out.send(new Counted(health.points()));
        }

        @System(POST_UPDATE)
        void read(MessageReader<Counted> in, Log log) {
            in.forEach(counted -> log.add(counted.row()));
        }
    }

    private static TestApp withRows(int rows) {
        TestApp app = TestApp.start(Splitting.class, "mainspring.workers=4");
        IntStream.range(0, rows).forEach(i -> app.world().spawn(new Health(i)));
        return app;
    }

    @Test
    void rowsAreSplitAcrossWorkersAndWhatTheyProduceMergesInRowOrder() {
        try (TestApp app = withRows(10_000)) {
            app.bean(Splitting.class).meet = true;
            List<String> rows =
                    IntStream.range(0, 10_000).mapToObj(String::valueOf).toList();

            assertThat(app.tick(1)).isEqualTo(rows);
            assertThat(app.world().query(Position.class).stream()
                            .map(p -> String.valueOf((int) p.x()))
                            .toList())
                    .isEqualTo(rows);
        }
    }

    @Test
    void aSmallQueryIsNotSplit() {
        try (TestApp app = withRows(300)) {
            app.tick(20);

            assertThat(app.bean(Splitting.class).threads).containsExactly(Thread.currentThread());
        }
    }

    @Test
    void anExceptionOnAWorkerIsReportedLikeAnyOtherAndTheCommandsAreDropped() {
        try (TestApp app = withRows(10_000)) {
            Entity bad = app.world().spawn(new Health(-1));
            app.bean(Splitting.class).meet = true;

            assertThatThrownBy(() -> app.tick(1))
                    .hasMessage("row -1")
                    .hasStackTraceContaining("The system splitting.work failed in tick 1, on " + bad);
            assertThat(app.world().count()).isEqualTo(10_001);
        }
    }

    static class Neighbours {
        private final CyclicBarrier both = new CyclicBarrier(2);

        @System(value = UPDATE, parallel = true)
        void heal(Mut<Health> health, Tick tick) throws Exception {
            both.await(30, TimeUnit.SECONDS);
            health.set(new Health(health.get().points() + 1));
        }

        @System(value = UPDATE, parallel = true)
        void move(Mut<Position> position) throws Exception {
            both.await(30, TimeUnit.SECONDS);
        }

        @System(value = UPDATE, parallel = true)
        void conflicting(Health health, ParallelCommands commands, Log log) {
            log.add(health.points());
            commands.spawn(new Name("spawned"));
        }

        @System(value = UPDATE, parallel = true, after = "neighbours.conflicting")
        void ordered(Query<Name> names, Log log) {
            log.add(names.count() + " names");
        }

        @System(value = UPDATE, parallel = true, every = 2)
        void slower(Tick tick, ParallelCommands commands) {
            commands.spawn(new Name("delta " + tick.delta()));
        }
    }

    @Test
    void neighboursOverlapUnlessTheirAccessConflictsOrTheyAreOrdered() {
        try (TestApp app = TestApp.start(Neighbours.class, "mainspring.workers=2", "mainspring.clock.frequency=4")) {
            app.world().spawn(new Health(0), new Position(0, 0));

            assertThat(app.tick(2)).containsExactly("1", "1 names", "2", "2 names");
            assertThat(app.world().query(Name.class))
                    .contains(new Name("delta 0.5"))
                    .hasSize(3);
        }
    }
}
