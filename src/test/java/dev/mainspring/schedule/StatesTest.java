package dev.mainspring.schedule;

import static dev.mainspring.annotation.Phase.POST_STARTUP;
import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.support.Log;
import dev.mainspring.support.Parts.Name;
import dev.mainspring.support.TestApp;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.World;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;

class StatesTest {

    enum Screen {
        MENU,
        PLAYING,
        PAUSED
    }

    enum Music {
        PLAYING,
        OFF
    }

    static class Game {
        final State<Screen> screen = State.of(Screen.MENU);

        @Bean
        State<Screen> screen() {
            return screen;
        }

        @System(POST_STARTUP)
        void start(Log log, @Value("${first:MENU}") Screen first) {
            screen.set(first);
            log.add("start");
        }

        @System(onEnter = "MENU")
        void enterMenu(Commands commands, Log log) {
            commands.setParent(commands.spawn(new Name("button")), commands.spawn(DespawnOnExit.of(Screen.MENU)));
            log.add("enter menu");
        }

        @System(onExit = "MENU")
        void exitMenu(World world, Log log) {
            log.add("exit " + screen.get() + " with " + world.count());
        }

        @System(onEnter = {"Screen.PLAYING", "PAUSED"})
        void enterGame(World world, Log log) {
            log.add("enter " + screen.get() + " with " + world.count());
        }

        @System(value = UPDATE, inState = "Screen.PLAYING")
        void play(MessageReader<String> keys, Log log) {
            log.add("play");
            keys.forEach(log::add);
        }

        @System(POST_UPDATE)
        void press(MessageWriter<String> keys, Tick tick) {
            keys.send("key " + tick.number());
        }
    }

    @Test
    void theFirstStateIsEnteredOnceAfterStartUpEvenIfStartUpSetIt() {
        try (TestApp app = TestApp.start(Game.class)) {
            assertThat(app.log()).containsExactly("start", "enter menu");
            assertThat(app.tick(3)).isEmpty();
        }
        try (TestApp app = TestApp.start(Game.class, "first=PAUSED")) {
            assertThat(app.tick(3)).containsExactly("start", "enter PAUSED with 0");
        }
    }

    @Test
    void aChangeComesAtTheNextTickAndOutsideItsStateASystemReceivesNothing() {
        try (TestApp app = TestApp.start(Game.class)) {
            State<Screen> screen = app.bean(Game.class).screen;
            app.tick(2);

            screen.set(Screen.PLAYING);
            assertThat(screen.get()).isEqualTo(Screen.MENU);
            assertThat(app.tick(2))
                    .containsExactly("exit MENU with 2", "enter PLAYING with 0", "play", "play", "key 3");

            screen.set(Screen.PLAYING);
            assertThat(app.tick(1)).containsExactly("play", "key 4");
        }
    }

    static class Jukebox {
        final State<Music> music = State.of(Music.OFF);

        @Bean
        State<Music> music() {
            return music;
        }

        @System(
                value = PRE_UPDATE,
                inState = {"MENU", "PAUSED", "Music.PLAYING"})
        void tune(Log log) {
            log.add("tune");
        }
    }

    @Test
    void constantsOfOneStateAreAlternativesAndThoseOfTwoMustBothHold() {
        try (TestApp app = TestApp.start(Game.class, Jukebox.class)) {
            assertThat(app.tick(1)).doesNotContain("tune");
            app.bean(Jukebox.class).music.set(Music.PLAYING);
            assertThat(app.tick(1)).containsExactly("tune");
            app.bean(Game.class).screen.set(Screen.PLAYING);
            assertThat(app.tick(1)).doesNotContain("tune");
        }
    }

    static class Vague {
        @System(onEnter = "PLAYING", onExit = "MENO")
        void either() {}
    }

    @Test
    void anUnknownOrAmbiguousConstantFailsStartUp() {
        assertThat(TestApp.mistakes(Game.class, Jukebox.class, Vague.class))
                .satisfiesExactly(
                        mistake -> assertThat(mistake).contains("vague.either", "'MENO'. Did you mean 'MENU'?"),
                        mistake -> assertThat(mistake).contains("[Music.PLAYING, Screen.PLAYING]"));
    }
}
