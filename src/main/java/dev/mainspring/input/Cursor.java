package dev.mainspring.input;

import dev.mainspring.input.InputEvent.CursorMoved;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the cursor is, and where it was when each mouse button last went down and up. */
final class Cursor {

    private static final CursorMoved UNKNOWN = new CursorMoved(0, 0, 0, 0);

    private final Places presses = new Places();
    private final Places releases = new Places();
    private CursorMoved current = UNKNOWN;

    void move(CursorMoved to) {
        current = to;
    }

    void click(Key button, boolean down, long now) {
        if (!current.equals(UNKNOWN)) {
            (down ? presses : releases).add(button, current, now);
        }
    }

    /** The place of the latest press after a tick, or else of the latest release after it, or else the current one. */
    CursorMoved seenAfter(long tick) {
        CursorMoved clicked =
                presses.latestAt > tick ? presses.latest : releases.latestAt > tick ? releases.latest : null;
        return clicked == null ? current : clicked;
    }

    CursorMoved atPress(Key button) {
        return presses.byButton.getOrDefault(requireMouse(button), current);
    }

    CursorMoved atRelease(Key button) {
        return releases.byButton.getOrDefault(requireMouse(button), current);
    }

    private static Key requireMouse(Key key) {
        if (key.kind() != Key.Kind.MOUSE) {
            throw new IllegalArgumentException(
                    key + " is not a mouse button, so its press has no place. Use cursorX and cursorY");
        }
        return key;
    }

    private static final class Places {

        final Map<Key, CursorMoved> byButton = new EnumMap<>(Key.class);

        @Nullable
        CursorMoved latest;

        long latestAt = Long.MIN_VALUE;

        void add(Key button, CursorMoved place, long now) {
            byButton.put(button, place);
            latest = place;
            latestAt = now;
        }
    }
}
