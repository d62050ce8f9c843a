package dev.mainspring.message;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.scene.Saves;
import dev.mainspring.schedule.State;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Health;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Schedule;
import dev.mainspring.world.Entity;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.Bean;

/** What becomes of messages and removal notices while their system is outside its state. */
class PausesTest {

    enum Screen {
        PLAYING,
        PAUSED,
        MAP
    }

    record Coin(int number) {}

    static class Screens {
        final State<Screen> screen = State.of(Screen.PLAYING);

        @Bean
        State<Screen> screen() {
            return screen;
        }

        @System
        void mint(MessageWriter<Coin> coins) {
            coins.send(new Coin(-1));
        }
    }

    private static List<String> spend(TestApp app, Screen screen, int ticks) {
        app.bean(Screens.class).screen.set(screen);
        return app.tick(ticks);
    }

    private static void send(TestApp app, int number) {
        app.engine().send(new Coin(number));
    }

    static class Slow {
        @System(value = POST_UPDATE, inState = "PLAYING", every = 60)
        void count(MessageReader<Coin> coins, Log log) {
            coins.forEach(coin -> log.add(coin.number()));
        }
    }

    @Test
    void whatWasSentInItsStateWaitsOutAnyPauseAndWhatWasSentInThePauseDoesNotArrive() {
        try (TestApp app = TestApp.start(Screens.class, Slow.class)) {
            send(app, 1);
            app.tick(10);
            spend(app, Screen.PAUSED, 1);
            send(app, 2);
            app.tick(5000);
            send(app, 3);

            assertThat(spend(app, Screen.PLAYING, 60)).containsExactly("1", "3");
            assertThat(app.bound("slow.count").lostMessages()).isZero();
        }
    }

    @Test
    void aSaveMadeInAPauseKeepsTheWaitingMessagesAndNoOthers(@TempDir Path folder) {
        Path file = folder.resolve("paused.save");
        try (TestApp app = TestApp.start(Screens.class, Slow.class, FilesAutoConfiguration.class)) {
            app.tick(5);
            send(app, 1);
            spend(app, Screen.PAUSED, 1);
            app.engine().run(system(Screens::mint)).join();
            app.bean(Saves.class).save(file);
        }
        try (TestApp app = TestApp.start(Screens.class, Slow.class, FilesAutoConfiguration.class)) {
            app.bean(Saves.class).load(file);
            app.tick(2000);

            assertThat(spend(app, Screen.PLAYING, 60)).containsExactly("1");
        }
    }

    static class Rare {
        @System(value = UPDATE, inState = "PLAYING", every = 700)
        Schedule rarely() {
            return Schedule.of(system(Rare::count));
        }

        @System
        void count(MessageReader<Coin> coins, Log log) {
            coins.forEach(coin -> log.add(coin.number()));
        }
    }

    @Test
    void shortPausesThatKeepCoveringAReadersTurnLoseNothing() {
        try (TestApp app = TestApp.start(Screens.class, Rare.class)) {
            send(app, 1);
            for (int turn = 0; turn < 5; turn++) {
                spend(app, Screen.PLAYING, 699);
                spend(app, Screen.PAUSED, 1);
            }

            assertThat(spend(app, Screen.PLAYING, 700)).containsExactly("1");
        }
    }

    static class Deaf {
        int waiting;

        @System(value = UPDATE, inState = "PLAYING")
        void ignore(MessageReader<Coin> coins) {
            waiting = coins.count();
        }
    }

    @Test
    void pausesDoNotLetTheQueueOfAReaderThatNeverReadsGrowWithoutBound() {
        try (TestApp app = TestApp.start(Screens.class, Deaf.class)) {
            for (int i = 0; i < 3000; i++) {
                send(app, i);
                spend(app, Screen.PLAYING, 1);
                spend(app, Screen.PAUSED, 1);
            }

            assertThat(app.bean(Deaf.class).waiting).isBetween(600, 603);
        }
    }

    static class Shared {
        @System(value = UPDATE, inState = "PLAYING", every = 10)
        Schedule playing() {
            return Schedule.of(system(Shared::count));
        }

        @System(value = UPDATE, inState = "MAP", every = 10)
        Schedule map() {
            return Schedule.of(system(Shared::count));
        }

        @System
        void count(MessageReader<Coin> coins, Log log) {
            coins.forEach(coin -> log.add(coin.number()));
        }
    }

    @Test
    void anEntryOfTwoSchedulesIsInItsStateWhileEitherIs() {
        try (TestApp app = TestApp.start(Screens.class, Shared.class)) {
            spend(app, Screen.MAP, 1);
            send(app, 1);
            app.tick(1);
            spend(app, Screen.PAUSED, 1);
            send(app, 2);
            app.tick(1000);

            assertThat(spend(app, Screen.PLAYING, 10)).containsExactly("1");
        }
    }

    static class Intro {
        @System(STARTUP)
        void start(MessageWriter<Coin> coins, State<Screen> screen) {
            coins.send(new Coin(0));
            screen.set(Screen.MAP);
        }
    }

    @Test
    void aStateThatStartUpReplacedNeverHeld() {
        try (TestApp app = TestApp.start(Screens.class, Slow.class, Intro.class)) {
            app.tick(1);

            assertThat(spend(app, Screen.PLAYING, 60)).isEmpty();
        }
    }

    static class Caches {
        @System(value = PRE_UPDATE, inState = "PLAYING")
        void gated(MessageReader<WorldLoaded> loads, Log log) {
            loads.forEach(load -> log.add("gated " + load.tick()));
        }

        @System(onEnter = "PLAYING")
        void hook(MessageReader<WorldLoaded> loads, Log log) {
            loads.forEach(load -> log.add("hook " + load.tick()));
        }
    }

    @Test
    void worldLoadedWaitsForASystemsNextRunHoweverLateAndDoesNotPileUp(@TempDir Path folder) {
        Path file = folder.resolve("paused.save");
        try (TestApp app = TestApp.start(Screens.class, Caches.class, FilesAutoConfiguration.class)) {
            spend(app, Screen.PAUSED, 3);
            app.bean(Saves.class).save(file);
            spend(app, Screen.PLAYING, 3);
            app.bean(Saves.class).load(file);
            app.tick(2000);
            assertThat(spend(app, Screen.PLAYING, 2)).containsExactly("hook 3", "gated 3");

            spend(app, Screen.PAUSED, 1);
            for (int i = 0; i < 5; i++) {
                app.world().restore(app.world().snapshot());
                app.tick(1);
            }
            assertThat(spend(app, Screen.PLAYING, 2))
                    .containsOnlyOnce("gated 2010")
                    .filteredOn(line -> line.startsWith("gated"))
                    .hasSize(1);
        }
    }

    static class Watcher {
        final List<Integer> gone = new ArrayList<>();

        @System(value = UPDATE, inState = "PLAYING")
        void watch(RemovedComponents<Health> removed) {
            removed.forEach((entity, old) -> gone.add(old.points()));
        }
    }

    @Test
    void noNoticeIsLostForAComponentThatTheWatcherCouldHaveSeenWhileTheRestStayBounded() {
        try (TestApp app = TestApp.start(Screens.class, Watcher.class)) {
            World world = app.world();
            List<Entity> seen = IntStream.range(0, 150_000)
                    .mapToObj(points -> world.spawn(new Health(points)))
                    .toList();
            app.tick(1);
            spend(app, Screen.PAUSED, 1);
            for (int round = 0; round < 30; round++) {
                seen.subList(round * 5000, round * 5000 + 5000).forEach(world::despawn);
                for (int i = 0; i < 20_000; i++) {
                    world.despawn(world.spawn(new Health(-1)));
                }
                app.tick(700);
            }
            world.restore(world.snapshot());
            spend(app, Screen.PLAYING, 1);

            List<Integer> gone = app.bean(Watcher.class).gone;
            assertThat(gone.stream().filter(points -> points >= 0).toList())
                    .isEqualTo(IntStream.range(0, 150_000).boxed().toList());
            assertThat(gone.size()).isLessThan(300_000);
            assertThat(app.bound("watcher.watch").lostMessages()).isEqualTo(750_000 - gone.size());
        }
    }
}
