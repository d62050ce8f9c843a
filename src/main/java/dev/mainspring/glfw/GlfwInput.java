package dev.mainspring.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_JOYSTICK_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetGamepadState;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowFocusCallback;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.input.InputEvent.CursorMoved;
import dev.mainspring.input.InputFeed;
import dev.mainspring.input.Key;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.glfw.GLFWGamepadState;

/**
 * Turns a window's events into input messages, on the main thread. Whoever owns the window calls {@link #poll()} after
 * each round of events, also while it draws nothing, and frees the callbacks with {@code glfwFreeCallbacks}.
 */
final class GlfwInput {

    private static final List<Key> KEYS = List.of(Key.values());
    private static final List<Key> GAMEPAD_KEYS =
            KEYS.stream().filter(Key::isOnGamepad).toList();
    private static final int NONE = -1;

    /** A stick at rest is seldom at its centre, nor a trigger at its stop. */
    private static final float DEAD_ZONE = 0.2f;

    /** Finer steps than these are noise, which would be sent and recorded on every frame. */
    private static final int STEPS = 128;

    /** GLFW gives 0, which is half pulled, for a trigger that the gamepad lacks or has not yet reported. */
    private static final float UNREPORTED_TRIGGER = 0.1f;

    private final Polled source;
    private final InputFeed feed;
    private final int[] joysticks = new int[GLFW_JOYSTICK_LAST + 1];
    private final float[] buttons = new float[GLFW_GAMEPAD_BUTTON_LAST + 1];
    private final float[] axes = new float[GLFW_GAMEPAD_AXIS_LAST + 1];
    private final boolean[][] triggersSeen = new boolean[joysticks.length][axes.length];
    private final int[] sizes = new int[4];
    private CursorMoved lastCursor = new CursorMoved(0, 0, 0, 0);
    private double cursorX;
    private double cursorY;
    private boolean focused = true;

    GlfwInput(long window, EngineRuntime engine) {
        this(
                new PolledWindow(window),
                new InputFeed(engine::trySend, engine.context().time()::number));
        glfwSetKeyCallback(window, (unused, key, scancode, action, modifiers) -> key(key, action));
        glfwSetCharCallback(window, (unused, codePoint) -> character(codePoint));
        glfwSetMouseButtonCallback(window, (unused, button, action, modifiers) -> mouseButton(button, action));
        glfwSetCursorPosCallback(window, (unused, x, y) -> cursor(x, y));
        glfwSetScrollCallback(window, (unused, x, y) -> scroll(x, y));
        glfwSetWindowFocusCallback(window, (unused, gained) -> focus(gained));
        double[] x = {0};
        double[] y = {0};
        glfwGetCursorPos(window, x, y);
        cursor(x[0], y[0]);
    }

    GlfwInput(Polled source, InputFeed feed) {
        this.source = source;
        this.feed = feed;
        Arrays.fill(joysticks, NONE);
    }

    /** Reads the gamepads, and sends all that has gathered. */
    void poll() {
        placeCursor();
        for (int joystick = 0; joystick < joysticks.length; joystick++) {
            pollJoystick(joystick);
        }
        feed.flush();
    }

    void key(int code, int action) {
        if (action != GLFW_REPEAT) {
            button(Key.Kind.KEYBOARD, code, action);
        }
        // GLFW reports these as keys only, and a text field needs them in their place among the characters
        if (action != GLFW_RELEASE && code == Key.BACKSPACE.code()) {
            feed.type('\b');
        } else if (action != GLFW_RELEASE && (code == Key.ENTER.code() || code == Key.KEYPAD_ENTER.code())) {
            feed.type('\n');
        }
    }

    void character(int codePoint) {
        feed.type(codePoint);
    }

    void mouseButton(int code, int action) {
        placeCursor(); // first, so that no tick sees the click without its place
        button(Key.Kind.MOUSE, code, action);
    }

    void cursor(double x, double y) {
        cursorX = x;
        cursorY = y;
    }

    void scroll(double x, double y) {
        feed.wheel((float) x, (float) y);
    }

    /** A window with no focus hears no releases, and the gamepad is then another program's. */
    void focus(boolean gained) {
        focused = gained;
        if (!gained) {
            feed.releaseAll();
        }
    }

    private void button(Key.Kind kind, int code, int action) {
        for (Key key : KEYS) {
            if (key.kind() == kind && key.code() == code) {
                feed.move(key, 0, action == GLFW_RELEASE ? 0 : 1);
            }
        }
    }

    /** GLFW gives the cursor in window coordinates, which differ from pixels on macOS and Wayland. */
    private void placeCursor() {
        source.sizes(sizes);
        int width = sizes[2];
        int height = sizes[3];
        if (sizes[0] == 0 || sizes[1] == 0 || width == 0 || height == 0) {
            return; // minimised
        }
        float x = (float) (cursorX * width / sizes[0]);
        float y = (float) (cursorY * height / sizes[1]);
        if (x != lastCursor.x()
                || y != lastCursor.y()
                || width != lastCursor.width()
                || height != lastCursor.height()) {
            lastCursor = new CursorMoved(x, y, width, height);
            feed.cursor(lastCursor);
        }
    }

    /** A gamepad takes the lowest free number, since GLFW also counts joysticks that are no gamepads. */
    private void pollJoystick(int joystick) {
        boolean present = source.gamepad(joystick, buttons, axes);
        int gamepad = gamepadOf(joystick);
        if (gamepad == NONE && !present) {
            return;
        }
        if (gamepad == NONE) {
            gamepad = gamepadOf(NONE);
            joysticks[gamepad] = joystick;
            Arrays.fill(triggersSeen[gamepad], false);
            feed.gamepad(gamepad, true);
        }
        for (Key key : GAMEPAD_KEYS) {
            float value = present ? value(key, gamepad) : 0;
            feed.move(key, gamepad, focused ? (float) Math.round(value * STEPS) / STEPS : 0);
        }
        if (!present) {
            joysticks[gamepad] = NONE;
            feed.gamepad(gamepad, false);
        }
    }

    private int gamepadOf(int joystick) {
        for (int gamepad = 0; gamepad < joysticks.length; gamepad++) {
            if (joysticks[gamepad] == joystick) {
                return gamepad;
            }
        }
        return NONE;
    }

    private float value(Key key, int gamepad) {
        return switch (key.kind()) {
            case STICK_NEGATIVE -> Math.max(0, -stick(key.code()));
            case STICK_POSITIVE -> Math.max(0, stick(key.code()));
            case TRIGGER -> trigger(key.code(), triggersSeen[gamepad]);
            default -> buttons[key.code()];
        };
    }

    private float trigger(int axis, boolean[] seen) {
        seen[axis] |= Math.abs(axes[axis]) > UNREPORTED_TRIGGER;
        return seen[axis] ? pastDeadZone((axes[axis] + 1) / 2) : 0;
    }

    /** The dead zone is round, so that it bends no direction. A stick's axes are neighbours. */
    private float stick(int axis) {
        float tilt = (float) Math.hypot(axes[axis], axes[axis ^ 1]);
        return tilt == 0 ? 0 : axes[axis] / tilt * pastDeadZone(tilt);
    }

    private static float pastDeadZone(float value) {
        return Math.max(0, Math.min(1, (value - DEAD_ZONE) / (1 - DEAD_ZONE)));
    }

    /** What has to be asked for, since it raises no event here. */
    interface Polled {

        /** Fills in the window's width and height, then the framebuffer's. */
        void sizes(int[] into);

        /** Fills in GLFW's buttons and axes, or returns false if that joystick is absent or no gamepad. */
        boolean gamepad(int joystick, float[] buttons, float[] axes);
    }

    private static final class PolledWindow implements Polled {

        private final long window;
        private final GLFWGamepadState state = GLFWGamepadState.create();
        private final int[] width = {0};
        private final int[] height = {0};

        PolledWindow(long window) {
            this.window = window;
        }

        @Override
        public void sizes(int[] into) {
            glfwGetWindowSize(window, width, height);
            into[0] = width[0];
            into[1] = height[0];
            glfwGetFramebufferSize(window, width, height);
            into[2] = width[0];
            into[3] = height[0];
        }

        @Override
        public boolean gamepad(int joystick, float[] buttons, float[] axes) {
            if (!glfwGetGamepadState(joystick, state)) {
                return false;
            }
            for (int button = 0; button < buttons.length; button++) {
                buttons[button] = state.buttons(button);
            }
            for (int axis = 0; axis < axes.length; axis++) {
                axes[axis] = state.axes(axis);
            }
            return true;
        }
    }
}
