package dev.mainspring.engine;

import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.RoomsAutoConfiguration;
import dev.mainspring.room.Rooms;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.World;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tasks that one engine's systems and futures give to another. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OtherEnginesTest {

    private static final int ROWS = 2000;

    static class Idle {
        @System(UPDATE)
        void idle() {}
    }

    static class Caller {
        final AtomicInteger refusedByOwn = new AtomicInteger();
        final AtomicInteger doneAtOnce = new AtomicInteger();
        final CountDownLatch onWorker = new CountDownLatch(1);
        Engine other;

        @System(value = UPDATE, parallel = true)
        void call(Health health, Engine own) throws InterruptedException {
            if (Thread.currentThread().getName().startsWith("mainspring-worker")) {
                onWorker.countDown();
            }
            onWorker.await();
            doneAtOnce.addAndGet(other.execute(world -> world.spawn(health)).isDone() ? 1 : 0);
            try {
                var unused = own.execute(world -> {});
            } catch (IllegalStateException wouldWaitForItself) {
                refusedByOwn.incrementAndGet();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"manual", "real-time"})
    void everyRowOfAParallelSystemMayGiveTasksToAnotherEngineAndNoneToItsOwn(String mode) {
        try (TestApp app = TestApp.start(Caller.class, "mainspring.workers=3");
                TestApp other = TestApp.start(Idle.class, "mainspring.clock.mode=" + mode)) {
            Caller caller = app.bean(Caller.class);
            caller.other = other.engine();
            IntStream.range(0, ROWS).forEach(points -> app.world().spawn(new Health(points)));

            app.tick(1);

            assertThat(other.engine().submit(World::count).join()).isEqualTo(ROWS);
            assertThat(caller.refusedByOwn).hasValue(ROWS);
            if (mode.equals("manual")) {
                assertThat(caller.doneAtOnce).hasValue(0);
            }
        }
    }

    @Test
    void actionsChainedToManyFuturesMayEachWaitForAnotherFuture() {
        try (TestApp app = TestApp.start(Idle.class, RoomsAutoConfiguration.class, "mainspring.clock.mode=real-time")) {
            List<Engine> rooms = IntStream.range(0, 200)
                    .mapToObj(number -> app.bean(Rooms.class).open("match " + number, Idle.class))
                    .toList();
            CountDownLatch allBlocked = new CountDownLatch(rooms.size());
            List<CompletableFuture<Integer>> counts = rooms.stream()
                    .map(room -> room.exited().thenApply(code -> countOnceAllHaveCome(app.engine(), allBlocked)))
                    .toList();

            rooms.forEach(room -> room.exit(0));

            assertThat(counts).extracting(CompletableFuture::join).containsOnly(0);
        }
    }

    private static int countOnceAllHaveCome(Engine lobby, CountDownLatch all) {
        all.countDown();
        try {
            all.await();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        return lobby.submit(World::count).join();
    }
}
