package dev.mainspring.input;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mainspring.annotation.System;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Mod;
import dev.mainspring.system.Schedule;
import dev.mainspring.system.SystemId;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;

/** Which state a press belongs to, and which place. */
@MainspringTest(PressesTest.Game.class)
class PressesTest {

    enum Screen {
        PLAYING,
        PAUSED
    }

    static class Game {

        final List<String> seen = new ArrayList<>();

        @Bean
        static State<Screen> screen() {
            return State.of(Screen.PLAYING);
        }

        @System(value = UPDATE, inState = "PLAYING")
        void pause(Input input, State<Screen> screen) {
            if (input.wasPressed(Key.ESCAPE)) {
                screen.set(Screen.PAUSED);
            }
        }

        @System(value = RENDER, inState = "PAUSED")
        void menu(Input input, State<Screen> screen, Mod<Game> game) {
            if (input.wasPressed(Key.ESCAPE)) {
                screen.set(Screen.PLAYING);
            }
            game.run(Game::called);
        }

        @System(value = RENDER, inState = "PAUSED")
        Schedule widgets() {
            return Schedule.of(SystemId.system(Game::listed));
        }

        @System
        void called(Input input) {
            note("called", input);
        }

        @System
        void listed(Input input) {
            note("listed", input);
        }

        @System(value = UPDATE, inState = "PAUSED", every = 6)
        void seldom(Input input) {
            note("seldom", input);
        }

        private void note(String system, Input input) {
            input.pressed().forEach(key -> seen.add(system + " " + key));
        }

        @System(RENDER)
        void button(Input input) {
            if (input.wasPressed(Key.MOUSE_LEFT)) {
                seen.add("click at " + input.cursorX());
            }
        }
    }

    @Autowired
    EngineTester engine;

    @Autowired
    Game game;

    @Autowired
    Input input;

    @Autowired
    State<Screen> screen;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void eachPressPausesOrResumesButNeverBothAtAnyFrameRate(int ticksPerFrame) {
        int tick = 0;
        for (int press = 0; press < 12; press++) {
            engine.tap(Key.ESCAPE);
            for (int i = 0; i < 23; i++) {
                engine.tick();
                if (++tick % ticksPerFrame == 0) {
                    engine.frame();
                }
            }
            assertThat(screen.get())
                    .as("after press %d", press)
                    .isEqualTo(press % 2 == 0 ? Screen.PAUSED : Screen.PLAYING);
        }
    }

    @Test
    void whatAnInStateSystemRunsOrListsSeesThePressesFromTheStatesFirstTickOn() {
        engine.tap(Key.ESCAPE);
        engine.tick();
        engine.tap(Key.A);
        engine.tick(5);
        engine.frame();

        assertThat(game.seen).containsExactly("seldom A", "called A", "listed A");
    }

    @Test
    void aPressKeepsItsPlaceForEachSystemAndThenTheCursorMovesOn() {
        engine.moveCursor(100, 100, 800, 600);
        engine.press(Key.MOUSE_LEFT);
        engine.moveCursor(160, 120, 800, 600);
        engine.tick();
        assertThat(List.of(input.cursorX(), input.cursorY())).containsExactly(100f, 100f);
        engine.tick();
        assertThat(List.of(input.cursorX(), input.cursorY())).containsExactly(160f, 120f);
        engine.frame();
        assertThat(game.seen).containsExactly("click at 100.0");

        engine.release(Key.MOUSE_LEFT);
        engine.moveCursor(300, 120, 800, 600);
        engine.tick();
        assertThat(input.cursorX()).isEqualTo(160);
    }

    @Test
    void aDragWithinOneTickKeepsBothOfItsEnds() {
        engine.moveCursor(1, 2, 800, 600);
        engine.press(Key.MOUSE_RIGHT);
        engine.moveCursor(3, 4, 800, 600);
        engine.release(Key.MOUSE_RIGHT);
        engine.moveCursor(5, 6, 800, 600);
        engine.tick();

        Key button = Key.MOUSE_RIGHT;
        assertThat(List.of(input.pressX(button), input.pressY(button), input.releaseX(button), input.releaseY(button)))
                .containsExactly(1f, 2f, 3f, 4f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> input.pressX(Key.A))
                .withMessageContaining("not a mouse button");
    }
}
