package dev.mainspring.input;

import dev.mainspring.input.InputEvent.CursorMoved;
import dev.mainspring.input.InputEvent.TextTyped;
import dev.mainspring.input.InputEvent.WheelTurned;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard, mouse and gamepads, as of this tick. A system's {@code Input} parameter reports what happened since
 * that system's last turn, so each press is seen once, in {@code RENDER} and under {@code every = 6} too. The bean
 * reports what happened in this tick. Use it on the clock's thread.
 *
 * <p>A method that takes an action's name throws if no such action is bound.
 */
public final class Input {

    private final Devices devices;
    private final Buttons buttons;
    private final LongSupplier since;
    private final @Nullable Input[] gamepads = new Input[InputEvent.GAMEPADS];

    Input(Devices devices, Buttons buttons, LongSupplier since) {
        this.devices = devices;
        this.buttons = buttons;
        this.since = since;
    }

    public boolean isDown(Key key) {
        return buttons.of(key).down;
    }

    /** Whether any of the action's keys is down. */
    public boolean isDown(String action) {
        return button(action).down;
    }

    /** True for a tap too short for {@link #isDown(Key)} to see, and false for auto-repeat. */
    public boolean wasPressed(Key key) {
        return isNews(buttons.of(key).pressedAt);
    }

    /** Whether the first of the action's keys went down. */
    public boolean wasPressed(String action) {
        return isNews(button(action).pressedAt);
    }

    public boolean wasReleased(Key key) {
        return isNews(buttons.of(key).releasedAt);
    }

    /** Whether the last of the action's keys went up. */
    public boolean wasReleased(String action) {
        return isNews(button(action).releasedAt);
    }

    /** How far down: 0 or 1, or between them for a stick or trigger. */
    public float value(Key key) {
        return buttons.of(key).value;
    }

    public float value(String action) {
        return button(action).value;
    }

    /** From -1 to 1. */
    public float axis(Key negative, Key positive) {
        return value(positive) - value(negative);
    }

    public float axis(String negative, String positive) {
        return value(positive) - value(negative);
    }

    /** Every key that was pressed, for "press any key" and for choosing a binding. */
    public List<Key> pressed() {
        List<Key> pressed = new ArrayList<>();
        for (Key key : Key.values()) {
            if (wasPressed(key)) {
                pressed.add(key);
            }
        }
        return pressed;
    }

    /**
     * In the pixels of {@code Canvas.screen()}, from the left. While a press of a mouse button is new to the system, or
     * else a release, it is where that happened, even if the cursor has moved on since.
     */
    public float cursorX() {
        return cursor().x();
    }

    /** In the pixels of {@code Canvas.screen()}, from the top. */
    public float cursorY() {
        return cursor().y();
    }

    /** Where the cursor was when a mouse button last went down, such as the start of a drag. */
    public float pressX(Key button) {
        return devices.cursor().atPress(button).x();
    }

    public float pressY(Key button) {
        return devices.cursor().atPress(button).y();
    }

    /** Where the cursor was when a mouse button last went up, such as the end of a drag. */
    public float releaseX(Key button) {
        return devices.cursor().atRelease(button).x();
    }

    public float releaseY(Key button) {
        return devices.cursor().atRelease(button).y();
    }

    /** The width in pixels of the screen that the cursor is on. A replay gives the recorded one. */
    public int screenWidth() {
        return cursor().width();
    }

    public int screenHeight() {
        return cursor().height();
    }

    /** The notches that the wheel was turned away from the user. */
    public float wheel() {
        return devices.wheel().sum(since.getAsLong(), WheelTurned::y);
    }

    public float wheelSideways() {
        return devices.wheel().sum(since.getAsLong(), WheelTurned::x);
    }

    /** What was typed, by the user's own layout and with auto-repeat. Backspace is {@code \b} and Enter {@code \n}. */
    public String typed() {
        return devices.text().join(since.getAsLong(), TextTyped::text);
    }

    /** The numbers of the gamepads that are plugged in, lowest first. */
    public List<Integer> gamepads() {
        return devices.gamepads();
    }

    /** The same, with the keys and actions of one gamepad alone, for games of several players. */
    public Input gamepad(int number) {
        Buttons own = devices.gamepad(number);
        Input view = gamepads[number];
        if (view == null) {
            // Workers may race here, and are safe: the views are equal and their fields final
            view = new Input(devices, own, since);
            gamepads[number] = view;
        }
        return view;
    }

    /** Makes an action, or gives it other keys, until the application ends. */
    public void bind(String action, Key... keys) {
        devices.bind(action, List.of(keys));
    }

    public List<Key> keys(String action) {
        return devices.action(buttons, action).keys();
    }

    private Button button(String action) {
        return devices.action(buttons, action).button();
    }

    private CursorMoved cursor() {
        return devices.cursor().seenAfter(since.getAsLong());
    }

    private boolean isNews(long at) {
        return at > since.getAsLong();
    }
}
