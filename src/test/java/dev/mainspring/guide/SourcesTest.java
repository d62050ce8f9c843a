package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.POST_STARTUP;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.system.SystemId.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.mainspring.Mainspring;
import dev.mainspring.annotation.System;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.Engine;
import dev.mainspring.graphics.Window;
import dev.mainspring.support.Child;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Mod;
import dev.mainspring.system.Schedule;
import dev.mainspring.system.StartupTree;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Added;
import dev.mainspring.world.Commands;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;

/** What the manuals of Mach, Starlight and bevy_startup_tree show, done in Mainspring. */
class SourcesTest {

    static class Other {
        int counter;

        @System
        void init(Log log) {
            log.add("other.init");
        }

        @System
        void tick() {
            counter += 10;
        }
    }

    static class App {
        int counter;

        @System
        Schedule init() {
            return Schedule.of(system(Other::init), system(App::start));
        }

        @System
        void start(Mod<App> app, Window window, Panels panels, Log log) {
            window.onRender(app.id(App::render));
            panels.onRefresh = app.id(App::render);
            log.add("app.start");
        }

        @System
        void tick(Other other, Mod<Other> otherMod) {
            counter++;
            other.counter++;
            otherMod.run(Other::tick);
        }

        @System
        void render(Log log) {
            log.add("app.render");
        }
    }

    static class Panels {
        SystemId onRefresh;

        @System
        void update(Mod<Panels> self) {
            self.call(onRefresh);
        }
    }

    static class Monsters {
        @System(UPDATE)
        void spawn(Commands commands, Tick tick) {
            if (tick.number() == 1) {
                commands.spawn(new Name("troll"));
            }
        }

        @System(UPDATE)
        void greetNew(@Added Name monster, Log log) {
            log.add(monster.text());
        }
    }

    @Nested
    @MainspringTest({App.class, Other.class, Panels.class, Monsters.class, Log.class})
    class Mach {

        @Autowired
        EngineTester engine;

        @Autowired
        Log log;

        @Test
        void systemsRunOnlyWhenRunAndTakeAnyModule(@Autowired App app, @Autowired Other other) {
            engine.tick(3);
            engine.run(system(App::tick));

            assertThat(List.of(app.counter, other.counter)).containsExactly(1, 11);
        }

        @Test
        void aScheduleRunsItsEntriesAndACallbackIsASystemId() {
            engine.run(system(App::init));
            assertThat(log.take()).containsExactly("other.init", "app.start");

            engine.frame();
            engine.run(system(Panels::update));
            assertThat(log.take()).containsExactly("app.render", "app.render");
        }

        @Test
        void aSystemThatRunsUnconditionallySeesWhatAnyoneSpawned() {
            engine.tick(2);
            engine.world().spawn(new Name("from a debugger"));
            engine.tick(2);

            assertThat(log.take()).containsExactly("troll", "from a debugger");
        }
    }

    static class Beacon {
        final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();

        Beacon(EngineClock clock, Engine engine) {
            clock.oneshot(engine::send, "hello");
            clock.job(() -> engine.trySend(clock.sleep(Duration.ofMillis(5))));
        }

        @EventListener({String.class, Duration.class, Tick.class})
        void on(Object event) {
            heard.add(event);
        }
    }

    @Test
    void starlightsJobsWaitForTheClockWhichDispatchesTheirMessagesAndItsTicks() {
        try (TestApp app = TestApp.start(Beacon.class, "mainspring.clock.mode=real-time")) {
            await().untilAsserted(() -> assertThat(app.bean(Beacon.class).heard)
                    .containsOnlyOnce("hello")
                    .anyMatch(event -> event instanceof Duration slept && slept.toMillis() >= 5)
                    .anyMatch(event -> event instanceof Tick tick && tick.number() == 3 && tick.realDelta() > 0));
        }
    }

    @EnableAutoConfiguration
    static class Tree {
        private static final Logger log = LoggerFactory.getLogger(Tree.class);

        public static void main(String[] args) {
            Mainspring.run(Tree.class, "--mainspring.clock.stop-after=1");
        }

        @Bean
        StartupTree startupTree() {
            return StartupTree.parse(Tree.class, """
                    a1,
                    b1 => a2,
                    c1 => {
                        b2,
                        c2 => a3,
                    },
                    """);
        }

        @System(STARTUP)
        void begin() {
            log.info("<begin>");
        }

        @System
        void a1() {
            log.info("<1.a>");
        }

        @System
        void b1() {
            log.info("<1.b>");
        }

        @System
        void c1() {
            log.info("<1.c>");
        }

        @System
        void a2() {
            log.info("<2.a>");
        }

        @System
        void b2() {
            log.info("<2.b>");
        }

        @System
        void c2() {
            log.info("<2.c>");
        }

        @System
        void a3() {
            log.info("<3.a>");
        }

        @System(POST_STARTUP)
        void end() {
            log.info("<end>");
        }

        @System(UPDATE)
        void tick() {
            log.info("<tick>");
        }
    }

    @Test
    void bevysTreeRunsDepthByDepthBetweenTheStartupPhasesThenOneTickAndExits(@TempDir Path folder) throws Exception {
        try (Child child = new Child(folder, Map.of(), Child.main(Tree.class))) {
            assertThat(child.awaitExit()).isZero();
            assertThat(Pattern.compile("<(\\S+)>")
                            .matcher(child.output())
                            .results()
                            .map(match -> match.group(1)))
                    .containsExactly("begin", "1.a", "1.b", "1.c", "2.a", "2.b", "2.c", "3.a", "end", "tick");
        }
    }
}
