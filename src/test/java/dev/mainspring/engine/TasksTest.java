package dev.mainspring.engine;

import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.room.Rooms;
import dev.mainspring.scene.Saves;
import dev.mainspring.support.Parts;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest({TasksTest.Arming.class, TasksTest.Armoury.class})
@Timeout(60)
class TasksTest {

    record Joined(String name) {}

    record Armed(String name, int damage) {}

    static class Armoury {
        final AtomicInteger queries = new AtomicInteger();
        volatile CountDownLatch open = new CountDownLatch(0);

        int damageOf(String name) throws InterruptedException {
            queries.incrementAndGet();
            open.await();
            return 12 / name.length();
        }
    }

    static class Arming {
        @System(UPDATE)
        void arm(MessageReader<Joined> joins, Tasks tasks, Armoury armoury) {
            joins.forEach(join -> tasks.start(() -> new Armed(join.name(), armoury.damageOf(join.name()))));
        }

        @System(UPDATE)
        void equip(MessageReader<Armed> armed, MessageReader<TaskFailed> failures, Commands commands) {
            armed.forEach(player -> commands.spawn(new Health(player.damage())));
            failures.forEach(failure -> commands.spawn(new Parts.Name(failure.reason())));
        }
    }

    static class Hasty {
        @System(value = UPDATE, parallel = true)
        void arm(Tasks tasks) {}
    }

    @Autowired
    EngineTester tester;

    @Autowired
    Armoury armoury;

    @TempDir
    Path folder;

    @Test
    void theResultOrTheFailureArrivesInALaterTickAndHoldsUpNone() {
        armoury.open = new CountDownLatch(1);
        tester.send(new Joined("Ada"));
        tester.send(new Joined(""));
        tester.tick(5);
        assertThat(tester.world().count()).isZero();

        armoury.open.countDown();
        tester.awaitTasks();
        tester.tick();

        assertThat(tester.sent(Armed.class)).containsExactly(new Armed("Ada", 4));
        assertThat(tester.sent(TaskFailed.class))
                .containsExactly(new TaskFailed("arming.arm", "java.lang.ArithmeticException: / by zero"));
        assertThat(TestApp.mistakes(Hasty.class)).singleElement().asString().contains("cannot start tasks");
    }

    @Test
    void aLoadFailsTheSavesTasksAndDropsTheResultsOfTheRunningOnes(@Autowired Saves saves) {
        tester.send(new Joined("Ada"));
        tester.tick();
        tester.awaitTasks();
        saves.save(folder.resolve("pending.save"));

        saves.load(folder.resolve("pending.save"));
        tester.tick(2);

        assertThat(tester.sent(Armed.class)).isEmpty();
        assertThat(tester.sent(TaskFailed.class)).singleElement().asString().contains("arming.arm", "still running");
    }

    @Test
    void aPlaybackHasTheResultsWithoutDoingTheWork(@Autowired Rooms rooms) {
        Path file = folder.resolve("match.replay");
        try (Engine match =
                rooms.create("match").modules(Arming.class).recordTo(file).open()) {
            match.send(new Joined("Ada"));
            match.send(new Joined(""));
            tester.tick();
            tester.room(match).awaitTasks();
            tester.tick();
        }

        Engine again = rooms.create("again").modules(Arming.class).replay(file).open();
        tester.room(again).play();

        assertThat(again.exited()).isCompletedWithValue(0);
        assertThat(tester.room(again).world().count()).isEqualTo(2);
        assertThat(armoury.queries).hasValue(2);
    }
}
