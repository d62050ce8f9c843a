package dev.mainspring.input;

import dev.mainspring.annotation.Internal;
import dev.mainspring.input.InputEvent.CursorMoved;
import dev.mainspring.input.InputEvent.GamepadChanged;
import dev.mainspring.input.InputEvent.KeyMoved;
import dev.mainspring.input.InputEvent.TextTyped;
import dev.mainspring.input.InputEvent.WheelTurned;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Carries a device's events to an engine's inbox, on the one thread that polls the device. What the inbox cannot take
 * yet waits here, where later moves replace earlier ones. So a release is never lost, and a paused clock, which empties
 * no inbox, is sent only a handful.
 */
@Internal
public final class InputFeed {

    /** More than hands make in a tick, and a sliver of an inbox. */
    static final int EVENTS_PER_TICK = 64;

    /** Past this, new presses and text are dropped. What is held can still be released. */
    static final int BACKLOG = 1024;

    private final Predicate<Object> inbox;
    private final LongSupplier tick;
    private final Deque<InputEvent> waiting = new ArrayDeque<>();
    private final float[][] values = new float[InputEvent.GAMEPADS][Key.values().length];
    private long budgetTick;
    private int sent;
    private boolean clickedSinceMove;

    /** The inbox returns false when it is full. The tick may be any number that changes when the engine ticks. */
    public InputFeed(Predicate<Object> inbox, LongSupplier tick) {
        this.inbox = inbox;
        this.tick = tick;
    }

    /** Does nothing if the key is there already, as with auto-repeat or a second release. */
    @SuppressWarnings("EnumOrdinal") // an index into a table in memory
    public void move(Key key, int gamepad, float value) {
        float before = values[gamepad][key.ordinal()];
        if (value == before || (before == 0 && waiting.size() >= BACKLOG)) {
            return;
        }
        values[gamepad][key.ordinal()] = value;
        if (before > 0 && value > 0) {
            // A stick that has moved on since. Its earlier moves stay, as they end in releases
            takeLast(event -> event instanceof KeyMoved moved && moved.key() == key && moved.gamepad() == gamepad);
        }
        waiting.add(new KeyMoved(key, gamepad, value));
        clickedSinceMove |= key.kind() == Key.Kind.MOUSE;
    }

    public void releaseAll() {
        for (int gamepad = 0; gamepad < values.length; gamepad++) {
            for (Key key : Key.values()) {
                move(key, gamepad, 0);
            }
        }
    }

    /** Replaces the previous move, unless a mouse button's press or release came after that and needs it as its place. */
    public void cursor(CursorMoved cursor) {
        if (!clickedSinceMove) {
            takeLast(CursorMoved.class::isInstance);
        }
        clickedSinceMove = false;
        waiting.add(cursor);
    }

    public void wheel(float x, float y) {
        InputEvent earlier = takeLast(WheelTurned.class::isInstance);
        waiting.add(
                earlier instanceof WheelTurned turned
                        ? new WheelTurned(turned.x() + x, turned.y() + y)
                        : new WheelTurned(x, y));
    }

    public void type(int codePoint) {
        if (waiting.size() < BACKLOG) {
            waiting.add(new TextTyped(Character.toString(codePoint)));
        }
    }

    public void gamepad(int gamepad, boolean connected) {
        waiting.add(new GamepadChanged(gamepad, connected));
    }

    /** Sends what the inbox will take, in order. The rest waits for the next call. */
    public void flush() {
        long now = tick.getAsLong();
        if (now != budgetTick) {
            budgetTick = now;
            sent = 0;
        }
        while (sent < EVENTS_PER_TICK && !waiting.isEmpty() && inbox.test(waiting.getFirst())) {
            waiting.removeFirst();
            sent++;
        }
    }

    private @Nullable InputEvent takeLast(Predicate<InputEvent> wanted) {
        for (Iterator<InputEvent> newestFirst = waiting.descendingIterator(); newestFirst.hasNext(); ) {
            InputEvent event = newestFirst.next();
            if (wanted.test(event)) {
                newestFirst.remove();
                return event;
            }
        }
        return null;
    }
}
