package dev.mainspring.input;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.mainspring.annotation.System;
import dev.mainspring.input.InputEvent.GamepadChanged;
import dev.mainspring.input.InputEvent.KeyMoved;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Schedule;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.Tick;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;

@MainspringTest(
        value = InputTest.Player.class,
        properties = {
            "mainspring.input.actions.fire=SPACE, mouse-left, GAMEPAD_A",
            "mainspring.input.actions.move-left=a"
        })
class InputTest {

    enum Screen {
        PLAYING,
        PAUSED
    }

    static class Player {

        final List<String> seen = new ArrayList<>();

        Snapshot checkpoint;

        @Bean
        static State<Screen> screen() {
            return State.of(Screen.PLAYING);
        }

        @System(PRE_UPDATE)
        void always(Input input, Tick tick) {
            note("always", input, tick);
        }

        @System(value = UPDATE, every = 6)
        void seldom(Input input, Tick tick) {
            note("seldom", input, tick);
        }

        @System(value = UPDATE, every = 3)
        Schedule routine() {
            return Schedule.of(SystemId.system(Player::scheduled));
        }

        @System(every = 4, parallel = true)
        void scheduled(Input input, Tick tick) {
            note("scheduled", input, tick);
        }

        @System(RENDER)
        void drawn(Input input, Tick tick) {
            note("drawn", input, tick);
        }

        @System(value = RENDER, inState = "PAUSED")
        void curtain(Input input, Tick tick) {
            note("curtain", input, tick);
        }

        @System(value = UPDATE, inState = "PLAYING")
        void pause(Input input, State<Screen> screen) {
            if (input.wasPressed(Key.ESCAPE)) {
                screen.set(Screen.PAUSED);
            }
        }

        @System(value = UPDATE, inState = "PAUSED")
        void resume(Input input, State<Screen> screen) {
            if (input.wasPressed(Key.ESCAPE)) {
                screen.set(Screen.PLAYING);
            }
        }

        @System(onEnter = "PAUSED")
        void load(World world) {
            if (checkpoint != null) {
                world.restore(checkpoint);
            }
        }

        private void note(String system, Input input, Tick tick) {
            String news = (input.wasPressed("fire") ? " pressed" : "")
                    + (input.wasReleased("fire") ? " released" : "")
                    + (input.typed().isEmpty() ? "" : " " + input.typed())
                    + (input.wheel() == 0 ? "" : " " + input.wheel());
            if (!news.isEmpty()) {
                seen.add(system + " " + tick.number() + news);
            }
        }
    }

    @Autowired
    EngineTester engine;

    @Autowired
    Player player;

    @Autowired
    Input input;

    @Autowired
    State<Screen> screen;

    @Test
    void aHeldKeyIsPressedInOneTickAndOnceForASystemThatRunsSeldom() {
        engine.tick();
        engine.press(Key.SPACE);
        engine.tick(30);
        assertThat(input.isDown(Key.SPACE)).isTrue();
        assertThat(player.seen).containsExactly("always 2 pressed", "seldom 6 pressed", "scheduled 12 pressed");
    }

    @Test
    void aTapWithinOneTickIsPressedAndReleasedButNeverDown() {
        engine.tap(Key.SPACE);
        engine.tick();
        assertThat(input.wasPressed(Key.SPACE)).isTrue();
        assertThat(input.wasReleased(Key.SPACE)).isTrue();
        assertThat(input.isDown(Key.SPACE)).isFalse();
        assertThat(input.pressed()).containsExactly(Key.SPACE);
        engine.tick();
        assertThat(input.wasPressed(Key.SPACE)).isFalse();
        assertThat(input.wasReleased(Key.SPACE)).isFalse();
    }

    @Test
    void aSecondPressOfAHeldKeyIsNoPress() {
        for (int i = 0; i < 5; i++) {
            engine.press(Key.SPACE);
            engine.tick();
        }
        assertThat(player.seen).containsExactly("always 1 pressed");
    }

    @Test
    void oneFrameSeesAPressWithNoneOneOrManyTicksBetweenFrames() {
        engine.press(Key.SPACE);
        engine.frame();
        engine.tick(5);
        engine.frame();
        engine.frame();
        engine.release(Key.SPACE);
        engine.tick();
        engine.frame();
        engine.frame();
        assertThat(player.seen)
                .filteredOn(line -> line.startsWith("drawn"))
                .containsExactly("drawn 5 pressed", "drawn 6 released");
    }

    @Test
    void aSystemThatComesIntoItsStateSeesNoEarlierPress() {
        engine.tap(Key.SPACE);
        engine.tick();
        engine.frame();
        engine.tap(Key.ESCAPE);
        engine.tick(4);
        engine.frame();
        assertThat(screen.get()).isEqualTo(Screen.PAUSED);
        assertThat(player.seen).noneMatch(line -> line.startsWith("curtain"));
    }

    @Test
    void anActionIsDownFromItsFirstKeyToItsLast() {
        engine.press(Key.SPACE);
        engine.tick();
        engine.press(Key.MOUSE_LEFT);
        engine.tick();
        engine.release(Key.SPACE);
        engine.tick();
        assertThat(input.isDown("fire")).isTrue();
        engine.release(Key.MOUSE_LEFT);
        engine.tick();
        assertThat(player.seen).containsExactly("always 1 pressed", "always 4 released");
    }

    @Test
    void textAndTheWheelGatherForASystemThatRunsSeldom() {
        engine.type("hé");
        engine.turnWheel(1);
        engine.tick(2);
        engine.type("\b🦅");
        engine.turnWheel(2);
        engine.moveCursor(10, 20, 800, 600);
        engine.tick(9);
        assertThat(player.seen).containsExactly("always 1 hé 1.0", "always 3 \b🦅 2.0", "seldom 6 hé\b🦅 3.0");
        assertThat(List.of(input.cursorX(), input.cursorY())).containsExactly(10f, 20f);
        assertThat(List.of(input.screenWidth(), input.screenHeight())).containsExactly(800, 600);
    }

    @Test
    void aStickGivesAnAxisAndPressesOnceThoughItTrembles() {
        int presses = 0;
        for (float tilt : new float[] {0.25f, 0.5f, 0.48f, 0.52f, 0.75f}) {
            engine.send(new KeyMoved(Key.GAMEPAD_LEFT_STICK_LEFT, 0, tilt));
            engine.tick();
            presses += input.wasPressed(Key.GAMEPAD_LEFT_STICK_LEFT) ? 1 : 0;
            assertThat(input.axis(Key.GAMEPAD_LEFT_STICK_LEFT, Key.GAMEPAD_LEFT_STICK_RIGHT))
                    .isEqualTo(-tilt);
        }
        assertThat(presses).isOne();
    }

    @Test
    void gamepadsCountTogetherAndEachByItself() {
        engine.send(new GamepadChanged(1, true));
        engine.send(new GamepadChanged(0, true));
        engine.send(new KeyMoved(Key.GAMEPAD_A, 0, 1));
        engine.send(new KeyMoved(Key.GAMEPAD_A, 1, 1));
        engine.send(new KeyMoved(Key.GAMEPAD_A, 0, 0));
        engine.tick();
        assertThat(input.gamepads()).containsExactly(0, 1);
        assertThat(input.isDown("fire")).isTrue();
        assertThat(input.gamepad(0).isDown("fire")).isFalse();
        assertThat(input.gamepad(1).isDown("fire")).isTrue();
        assertThatIllegalArgumentException().isThrownBy(() -> input.gamepad(16)).withMessageContaining("0 to 15");
    }

    @Test
    void theKeyThatChoosesABindingDoesNotFireIt() {
        engine.press(Key.F);
        engine.tick();
        input.bind("fire", input.pressed().get(0));
        assertThat(input.keys("fire")).containsExactly(Key.F);
        assertThat(input.wasPressed("fire")).isFalse();
        engine.release(Key.F);
        engine.tap(Key.SPACE);
        engine.tick();
        engine.press(Key.F);
        engine.tick();
        assertThat(player.seen).containsExactly("always 2 released", "always 3 pressed");
    }

    @Test
    void restoringASnapshotNeitherSticksAKeyNorDropsOneNorRepeatsAPress() {
        engine.press(Key.RIGHT);
        engine.tick();
        Snapshot snapshot = engine.world().snapshot();
        engine.release(Key.RIGHT);
        engine.press(Key.SPACE);
        engine.tick(2);
        engine.world().restore(snapshot);
        engine.tick(2);
        assertThat(input.isDown(Key.RIGHT)).isFalse();
        assertThat(input.isDown(Key.SPACE)).isTrue();
        assertThat(player.seen).containsExactly("always 2 pressed");
    }

    @Test
    void aReleaseThatArrivesInTheTickOfARestoreIsKept() {
        engine.press(Key.RIGHT);
        engine.tick();
        player.checkpoint = engine.world().snapshot();
        screen.set(Screen.PAUSED);
        engine.release(Key.RIGHT);
        engine.tick(2);
        assertThat(screen.get()).as("the restored state").isEqualTo(Screen.PLAYING);
        assertThat(input.isDown(Key.RIGHT)).isFalse();
    }

    @Test
    void anActionIsFoundInAnySpellingAndAnUnknownOneNamesTheNearest() {
        engine.press(Key.A);
        engine.tick();
        assertThat(input.axis("moveLeft", "FIRE")).isEqualTo(-1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> input.isDown("fier"))
                .withMessageContainingAll("'fier'", "Did you mean 'fire'?", "mainspring.input.actions.");
    }
}
