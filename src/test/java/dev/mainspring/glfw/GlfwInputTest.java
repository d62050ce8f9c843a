package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_X;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;

import dev.mainspring.input.InputEvent.CursorMoved;
import dev.mainspring.input.InputEvent.GamepadChanged;
import dev.mainspring.input.InputEvent.KeyMoved;
import dev.mainspring.input.InputEvent.TextTyped;
import dev.mainspring.input.InputEvent.WheelTurned;
import dev.mainspring.input.InputFeed;
import dev.mainspring.input.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;

/** Drives the translation from a fake source, since no gamepad or scaled display can be plugged into a test. */
class GlfwInputTest {

    private final List<Object> inbox = new ArrayList<>();
    private final Fake source = new Fake();
    private long tick;
    private final GlfwInput input = new GlfwInput(source, new InputFeed(inbox::add, () -> tick++));

    @BeforeEach
    void theFirstPollTellsTheScreensSize() {
        assertThat(poll()).containsExactly(new CursorMoved(0, 0, 800, 600));
    }

    @Test
    void everyKeyAndButtonHasTheNumberThatGlfwGivesIt() throws ReflectiveOperationException {
        for (Key key : Key.values()) {
            String name = key.name();
            String constant = switch (key.kind()) {
                case KEYBOARD -> "KEY_" + name.replace("DIGIT_", "").replace("KEYPAD", "KP");
                case MOUSE -> name.replace("MOUSE", "MOUSE_BUTTON");
                case GAMEPAD_BUTTON -> name.replace("GAMEPAD", "GAMEPAD_BUTTON");
                default ->
                    name.replace("GAMEPAD", "GAMEPAD_AXIS")
                            .replaceAll("STICK_(LEFT|RIGHT)", "X")
                            .replaceAll("STICK_(UP|DOWN)", "Y");
            };
            assertThat(key.code())
                    .as(name)
                    .isEqualTo(GLFW.class.getField("GLFW_" + constant).getInt(null));
        }
    }

    @Test
    void autoRepeatAndUnknownKeysPressNothing() {
        input.key(GLFW_KEY_UNKNOWN, GLFW_PRESS);
        input.key(GLFW_KEY_SPACE, GLFW_PRESS);
        input.key(GLFW_KEY_SPACE, GLFW_REPEAT);
        input.key(GLFW_KEY_SPACE, GLFW_RELEASE);
        assertThat(poll()).containsExactly(KeyMoved.down(Key.SPACE), KeyMoved.up(Key.SPACE));
        assertThat(poll()).isEmpty();
    }

    @Test
    void textKeepsItsOrderWithBackspaceAndEnterAndPastTheBasicPlane() {
        input.character('é');
        input.key(GLFW_KEY_BACKSPACE, GLFW_PRESS);
        input.key(GLFW_KEY_BACKSPACE, GLFW_REPEAT);
        input.key(GLFW_KEY_BACKSPACE, GLFW_RELEASE);
        input.character(0x1F985);
        input.key(GLFW_KEY_ENTER, GLFW_PRESS);
        assertThat(poll())
                .filteredOn(TextTyped.class::isInstance)
                .extracting("text")
                .containsExactly("é", "\b", "\b", "🦅", "\n");
    }

    @Test
    void losingFocusReleasesEachHeldKeyOnceThoughGlfwAlsoReleasesThem() {
        source.plug(0).buttons[GLFW_GAMEPAD_BUTTON_A] = 1;
        input.key(GLFW_KEY_A, GLFW_PRESS);
        input.mouseButton(GLFW_MOUSE_BUTTON_RIGHT, GLFW_PRESS);
        poll();
        input.focus(false);
        input.key(GLFW_KEY_A, GLFW_RELEASE);
        input.mouseButton(GLFW_MOUSE_BUTTON_RIGHT, GLFW_RELEASE);
        assertThat(poll())
                .containsExactly(KeyMoved.up(Key.A), KeyMoved.up(Key.MOUSE_RIGHT), KeyMoved.up(Key.GAMEPAD_A));
        input.focus(true);
        assertThat(poll()).containsExactly(KeyMoved.down(Key.GAMEPAD_A));
    }

    @Test
    void theCursorIsInFramebufferPixelsAtAFractionalScaleAndComesBeforeItsClick() {
        source.sizes = new int[] {800, 600, 1200, 900};
        input.cursor(1, 1);
        input.cursor(101, 50);
        input.mouseButton(GLFW_MOUSE_BUTTON_RIGHT, GLFW_PRESS);
        assertThat(poll()).containsExactly(new CursorMoved(151.5f, 75, 1200, 900), KeyMoved.down(Key.MOUSE_RIGHT));
        source.sizes = new int[] {800, 600, 1600, 1200};
        assertThat(poll()).containsExactly(new CursorMoved(202, 100, 1600, 1200));
    }

    @Test
    void aMinimisedWindowLeavesTheCursorWhereItWas() {
        source.sizes = new int[4];
        input.cursor(5, 5);
        assertThat(poll()).isEmpty();
    }

    @Test
    void turnsOfTheWheelAddUp() {
        input.scroll(0, 1);
        input.scroll(0.5, 2);
        assertThat(poll()).containsExactly(new WheelTurned(0.5f, 3));
    }

    @Test
    void aStickHasARoundDeadZoneAndUpIsUp() {
        Pad pad = source.plug(0);
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.13f;
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -0.13f;
        assertThat(poll()).containsExactly(new GamepadChanged(0, true));
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.6f;
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 0;
        pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y] = -1;
        pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 1;
        assertThat(poll())
                .containsExactly(
                        new KeyMoved(Key.GAMEPAD_LEFT_STICK_RIGHT, 0, 0.5f),
                        KeyMoved.down(Key.GAMEPAD_RIGHT_STICK_UP),
                        KeyMoved.down(Key.GAMEPAD_RIGHT_TRIGGER));
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] += 0.001f;
        assertThat(poll()).isEmpty();
    }

    @Test
    void gamepadsTakeTheLowestFreeNumberAndLetGoWhenUnplugged() {
        source.plug(3).buttons[GLFW_GAMEPAD_BUTTON_A] = 1;
        source.plug(7).buttons[GLFW_GAMEPAD_BUTTON_A] = 1;
        assertThat(poll()).contains(new KeyMoved(Key.GAMEPAD_A, 0, 1), new KeyMoved(Key.GAMEPAD_A, 1, 1));
        source.pads.remove(3);
        assertThat(poll()).containsExactly(KeyMoved.up(Key.GAMEPAD_A), new GamepadChanged(0, false));
        source.plug(9);
        assertThat(poll()).containsExactly(new GamepadChanged(0, true));
    }

    @Test
    void aTriggerThatTheGamepadLacksIsNeverPulledButARealOneMayBeHalfPulled() {
        Pad pad = source.plug(0);
        pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = 0;
        assertThat(poll()).containsExactly(new GamepadChanged(0, true));
        pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
        assertThat(poll()).containsExactly(new KeyMoved(Key.GAMEPAD_RIGHT_TRIGGER, 0, 0.375f));
        source.pads.remove(0);
        poll();
        source.plug(0).axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
        assertThat(poll()).containsExactly(new GamepadChanged(0, true));
    }

    private List<Object> poll() {
        inbox.clear();
        input.poll();
        return inbox;
    }

    private static final class Pad {
        final float[] buttons = new float[15];
        final float[] axes = new float[6];
    }

    private static final class Fake implements GlfwInput.Polled {

        final Map<Integer, Pad> pads = new HashMap<>();
        int[] sizes = {800, 600, 800, 600};

        Pad plug(int joystick) {
            Pad pad = new Pad();
            pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = -1;
            pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
            pads.put(joystick, pad);
            return pad;
        }

        @Override
        public void sizes(int[] into) {
            System.arraycopy(sizes, 0, into, 0, into.length);
        }

        @Override
        public boolean gamepad(int joystick, float[] buttons, float[] axes) {
            Pad pad = pads.get(joystick);
            if (pad != null) {
                System.arraycopy(pad.buttons, 0, buttons, 0, buttons.length);
                System.arraycopy(pad.axes, 0, axes, 0, axes.length);
            }
            return pad != null;
        }
    }
}
