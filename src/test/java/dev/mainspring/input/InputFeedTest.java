package dev.mainspring.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.input.InputEvent.CursorMoved;
import dev.mainspring.input.InputEvent.KeyMoved;
import dev.mainspring.input.InputEvent.WheelTurned;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InputFeedTest {

    private final List<Object> inbox = new ArrayList<>();
    private boolean full;
    private long tick;
    private final InputFeed feed = new InputFeed(event -> !full && inbox.add(event), () -> tick);

    @Test
    void aReleaseWaitsForAFullInboxAndKeepsItsPlace() {
        feed.move(Key.A, 0, 1);
        feed.flush();
        full = true;
        feed.move(Key.A, 0, 0);
        feed.move(Key.B, 0, 1);
        feed.flush();
        assertThat(inbox).hasSize(1);
        full = false;
        feed.flush();
        assertThat(inbox).containsExactly(KeyMoved.down(Key.A), KeyMoved.up(Key.A), KeyMoved.down(Key.B));
    }

    @Test
    void aLaterMoveOfTheCursorNeverReplacesThePlaceOfAClick() {
        for (int x = 1; x <= 6; x++) {
            feed.cursor(new CursorMoved(x, 0, 800, 600));
            feed.move(Key.MOUSE_LEFT, 0, x == 2 || x == 3 ? 1 : 0);
        }
        feed.flush();
        assertThat(inbox)
                .containsExactly(
                        new CursorMoved(2, 0, 800, 600),
                        KeyMoved.down(Key.MOUSE_LEFT),
                        new CursorMoved(4, 0, 800, 600),
                        KeyMoved.up(Key.MOUSE_LEFT),
                        new CursorMoved(6, 0, 800, 600));
    }

    @Test
    void aPausedClockIsSentAHandfulAndOnResumingGetsWhereThingsAreNow() {
        for (int frame = 1; frame <= 100_000; frame++) {
            feed.cursor(new CursorMoved(frame, 0, 800, 600));
            feed.wheel(0, 1);
            feed.move(Key.GAMEPAD_LEFT_TRIGGER, 0, frame / 100_000f);
            feed.flush();
        }
        assertThat(inbox).hasSize(InputFeed.EVENTS_PER_TICK);
        tick++;
        feed.flush();
        assertThat(inbox)
                .hasSize(InputFeed.EVENTS_PER_TICK + 3)
                .contains(new CursorMoved(100_000, 0, 800, 600), KeyMoved.down(Key.GAMEPAD_LEFT_TRIGGER));
        assertThat(inbox.stream()
                        .mapToDouble(event -> event instanceof WheelTurned turned ? turned.y() : 0)
                        .sum())
                .isEqualTo(100_000);
    }

    @Test
    void howeverLongTheInboxIsFullTheBacklogIsBoundedAndNoKeyIsLeftDown() {
        Random random = new Random(7);
        full = true;
        for (int i = 0; i < 20_000; i++) {
            feed.move(List.of(Key.values()).get(random.nextInt(Key.values().length)), 0, random.nextInt(3) / 2f);
            feed.type('x');
        }
        feed.releaseAll();
        full = false;
        for (; tick < 1000; tick++) {
            feed.flush();
        }
        assertThat(inbox).hasSizeBetween(InputFeed.BACKLOG, InputFeed.BACKLOG + Key.values().length);
        Map<Key, Float> last = new EnumMap<>(Key.class);
        for (Object event : inbox) {
            if (event instanceof KeyMoved moved) {
                last.put(moved.key(), moved.value());
            }
        }
        assertThat(last.values()).containsOnly(0f);
    }
}
