package dev.mainspring.input;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys and actions of one gamepad, or of all devices together. */
final class Buttons {

    private final Map<Key, Button> keys = new EnumMap<>(Key.class);
    private final Map<String, Action> actions = new HashMap<>();

    Buttons() {
        for (Key key : Key.values()) {
            keys.put(key, new Button());
        }
    }

    Button of(Key key) {
        return Objects.requireNonNull(keys.get(key));
    }

    @Nullable
    Action find(String action) {
        return actions.get(action);
    }

    /** A key that is down already holds the action but does not press it: it may be the key that chose the binding. */
    void bind(String name, List<Key> bound) {
        Action earlier = actions.get(name);
        Action action = new Action(bound, earlier == null ? new Button() : earlier.button());
        actions.put(name, action);
        action.button().move(value(action), Long.MIN_VALUE);
    }

    void move(Key key, float value, long now) {
        of(key).move(value, now);
        for (Action action : actions.values()) {
            if (action.keys().contains(key)) {
                action.button().move(value(action), now);
            }
        }
    }

    private float value(Action action) {
        float furthest = 0;
        for (Key key : action.keys()) {
            furthest = Math.max(furthest, of(key).value);
        }
        return furthest;
    }

    record Action(List<Key> keys, Button button) {}
}
