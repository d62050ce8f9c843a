package dev.mainspring.input;

import dev.mainspring.system.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The names of keys, as people write them. */
final class KeyNames {

    /** Usual names that are too far from the right ones for spelling to find them. */
    private static final Map<String, Key> MEANT = Map.of(
            "esc", Key.ESCAPE,
            "return", Key.ENTER,
            "spacebar", Key.SPACE,
            "shift", Key.LEFT_SHIFT,
            "ctrl", Key.LEFT_CONTROL,
            "control", Key.LEFT_CONTROL,
            "alt", Key.LEFT_ALT,
            "del", Key.DELETE);

    private KeyNames() {}

    static Key key(String name) {
        String plain = Spelling.plain(name);
        for (Key key : Key.values()) {
            if (Spelling.plain(key.name()).equals(plain) || key.name().equals("DIGIT_" + plain)) {
                return key;
            }
        }
        List<String> keys = Arrays.stream(Key.values()).map(Key::name).toList();
        Key usual = MEANT.get(plain);
        throw new IllegalArgumentException(
                "There is no key named '" + name + "'." + Spelling.suggest(usual == null ? name : usual.name(), keys));
    }
}
