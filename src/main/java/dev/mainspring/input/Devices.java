package dev.mainspring.input;

import dev.mainspring.input.Buttons.Action;
import dev.mainspring.input.InputEvent.CursorMoved;
import dev.mainspring.input.InputEvent.GamepadChanged;
import dev.mainspring.input.InputEvent.KeyMoved;
import dev.mainspring.input.InputEvent.TextTyped;
import dev.mainspring.input.InputEvent.WheelTurned;
import dev.mainspring.system.Spelling;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * The state of every device, which the clock's thread alone changes.
 *
 * <p>Only a rollback restores it. It mirrors the player's hands, which loading does not move: a key that came
 * back held would stay stuck. So it also counts ticks itself, since the engine's number can go back.
 */
final class Devices {

    /** What is down, and where the cursor is. */
    record Held(Map<Control, Float> values, CursorMoved cursor, List<Integer> gamepads) {}

    record Control(Key key, int gamepad) {}

    private final Map<Control, Float> values = new LinkedHashMap<>();
    private final Buttons all = new Buttons();
    private final Buttons[] gamepads = new Buttons[InputEvent.GAMEPADS];
    private final Map<String, String> actionsByPlainName = new TreeMap<>();
    private final Recent<WheelTurned> wheel = new Recent<>();
    private final Recent<TextTyped> text = new Recent<>();
    private final Cursor cursor = new Cursor();
    private List<Integer> connected = List.of();
    private long now;

    Devices() {
        Arrays.setAll(gamepads, unused -> new Buttons());
    }

    /** A view in which whatever happened after the given tick is news. */
    Input view(LongSupplier since) {
        return new Input(this, all, since);
    }

    long now() {
        return now;
    }

    void advance() {
        now++;
    }

    void apply(InputEvent event) {
        if (event instanceof KeyMoved moved) {
            move(moved);
        } else if (event instanceof CursorMoved moved) {
            cursor.move(moved);
        } else if (event instanceof WheelTurned turned) {
            wheel.add(turned, now);
        } else if (event instanceof TextTyped typed) {
            text.add(typed, now);
        } else {
            plug((GamepadChanged) event);
        }
    }

    Held held() {
        return new Held(values, cursor.seenAfter(Long.MAX_VALUE), connected);
    }

    /** Moves the keys at a time so long ago that no system sees a press or a release. */
    void returnTo(Held held) {
        long present = now;
        now = Long.MIN_VALUE;
        cursor.move(held.cursor);
        connected = held.gamepads;
        Stream.concat(List.copyOf(values.keySet()).stream(), held.values.keySet().stream())
                .forEach(control ->
                        move(new KeyMoved(control.key, control.gamepad, held.values.getOrDefault(control, 0f))));
        now = present;
    }

    private void move(KeyMoved moved) {
        Key key = moved.key();
        if (moved.value() == 0) {
            values.remove(new Control(key, moved.gamepad()));
        } else {
            values.put(new Control(key, moved.gamepad()), moved.value());
        }
        float furthest = moved.value();
        if (key.isOnGamepad()) {
            gamepads[moved.gamepad()].move(key, moved.value(), now);
            for (Buttons gamepad : gamepads) {
                furthest = Math.max(furthest, gamepad.of(key).value);
            }
        }
        boolean wasDown = all.of(key).down;
        all.move(key, furthest, now);
        if (key.kind() == Key.Kind.MOUSE && all.of(key).down != wasDown) {
            cursor.click(key, !wasDown, now);
        }
    }

    private void plug(GamepadChanged change) {
        SortedSet<Integer> numbers = new TreeSet<>(connected);
        if (change.connected()) {
            numbers.add(change.gamepad());
        } else {
            numbers.remove(change.gamepad());
        }
        connected = List.copyOf(numbers);
    }

    /** Spring respells a name that comes from the environment, so case and separators cannot count. */
    void bind(String action, List<Key> keys) {
        String name = actionsByPlainName.computeIfAbsent(Spelling.plain(action), unused -> action);
        all.bind(name, keys);
        for (Buttons gamepad : gamepads) {
            gamepad.bind(name, keys);
        }
    }

    Action action(Buttons buttons, String name) {
        Action action = buttons.find(name);
        if (action == null) {
            action = buttons.find(actionsByPlainName.getOrDefault(Spelling.plain(name), name));
        }
        if (action == null) {
            throw new IllegalArgumentException(
                    "There is no action named '" + name + "'." + Spelling.suggest(name, actionsByPlainName.values())
                            + " To bind it, set for example mainspring.input.actions." + name + "=SPACE");
        }
        return action;
    }

    Buttons gamepad(int number) {
        checkGamepad(number);
        return gamepads[number];
    }

    static void checkGamepad(int number) {
        if (number < 0 || number >= InputEvent.GAMEPADS) {
            throw new IllegalArgumentException(
                    "There is no gamepad " + number + ". They are numbered from 0 to " + (InputEvent.GAMEPADS - 1));
        }
    }

    List<Integer> gamepads() {
        return connected;
    }

    Cursor cursor() {
        return cursor;
    }

    Recent<WheelTurned> wheel() {
        return wheel;
    }

    Recent<TextTyped> text() {
        return text;
    }
}
