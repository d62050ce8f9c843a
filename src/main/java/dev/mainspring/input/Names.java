package dev.mainspring.input;

import dev.mainspring.system.Spelling;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The names of keys and actions, as people write them. */
final class Names {

    private static final Pattern SEPARATORS = Pattern.compile("[\\s_-]");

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

    private Names() {}

    static Key key(String name) {
        String plain = plain(name);
        for (Key key : Key.values()) {
            if (plain(key.name()).equals(plain) || key.name().equals("DIGIT_" + plain)) {
                return key;
            }
        }
        List<String> keys = Arrays.stream(Key.values()).map(Key::name).toList();
        Key usual = MEANT.get(plain);
        throw new IllegalArgumentException(
                "There is no key named '" + name + "'." + Spelling.suggest(usual == null ? name : usual.name(), keys));
    }

    /** Spring's binder respells a name that comes from the environment, so case and separators cannot count. */
    static String plain(String name) {
        return SEPARATORS.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
