package dev.mainspring.input;

/**
 * The raw messages behind {@link Input}. A system may read them like any other, and a bot may send them through
 * {@code Engine.send}.
 */
public sealed interface InputEvent {

    /** Gamepads are numbered from 0, and below this. */
    int GAMEPADS = 16;

    /**
     * A key went down or up, or a stick or trigger moved.
     *
     * @param gamepad which gamepad the key is on; 0 for the keyboard and the mouse
     * @param value from 0 (up) to 1 (fully down)
     */
    record KeyMoved(Key key, int gamepad, float value) implements InputEvent {

        public KeyMoved {
            Devices.checkGamepad(gamepad);
            if (gamepad != 0 && !key.isOnGamepad()) {
                throw new IllegalArgumentException(key + " is not on a gamepad, so its gamepad must be 0");
            }
            if (!(value >= 0 && value <= 1)) {
                throw new IllegalArgumentException("The value of " + key + " is " + value + ". Give one from 0 to 1");
            }
        }

        public static KeyMoved down(Key key) {
            return new KeyMoved(key, 0, 1);
        }

        public static KeyMoved up(Key key) {
            return new KeyMoved(key, 0, 0);
        }
    }

    /** Where the cursor is, and how large the screen is, in pixels with y down. */
    record CursorMoved(float x, float y, int width, int height) implements InputEvent {}

    /** In notches of the wheel, with y away from the user. A touchpad gives fractions. */
    record WheelTurned(float x, float y) implements InputEvent {}

    record TextTyped(String text) implements InputEvent {}

    record GamepadChanged(int gamepad, boolean connected) implements InputEvent {

        public GamepadChanged {
            Devices.checkGamepad(gamepad);
        }
    }
}
