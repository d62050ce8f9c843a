package dev.mainspring.world.snapshot;

import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Watch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Change marks as small numbers. All that matters about a stamp's time is which watchers have yet to see it, so time
 * is cut into eras at the watchers' last runs.
 */
final class Eras {
    private final SortedMap<String, Long> seen;
    private final long[] ends;
    private final Map<Integer, Character> writers = new HashMap<>();

    Eras(WorldSnapshot snapshot) {
        seen = new TreeMap<>(snapshot.seen);
        ends = seen.values().stream()
                .mapToLong(Long::longValue)
                .sorted()
                .distinct()
                .toArray();
        seen.keySet().forEach(name -> writers.put(snapshot.writers.get(name), (char) (writers.size() + 1)));
    }

    private char era(long stamp) {
        int at = Arrays.binarySearch(ends, stamp);
        return (char) (at < 0 ? ~at : at);
    }

    SortedMap<String, Integer> watchers() {
        SortedMap<String, Integer> eras = new TreeMap<>();
        seen.forEach((name, stamp) -> eras.put(name, (int) era(stamp)));
        return eras;
    }

    List<Object> changes(@Nullable ChangeMarks marks) {
        if (marks == null) {
            return List.of();
        }
        int rows = marks.added.length;
        char[] added = new char[rows];
        char[] changed = new char[rows];
        char[] by = new char[rows];
        for (int row = 0; row < rows; row++) {
            added[row] = era(marks.added[row]);
            changed[row] = era(marks.changed[row]);
            int writer = (int) (marks.changed[row] % Watch.STEP);
            by[row] = writer == 0 ? 0 : writers.getOrDefault(writer, '\0');
        }
        return List.of(added, changed, by);
    }

    private static long start(int era) {
        return (era + 1L) * Watch.STEP;
    }

    /** The last stamp of an era. */
    static long end(int era) {
        return start(era + 1) - 1;
    }

    /** A time later than all eras, so that a watcher that the image lacks finds nothing new. */
    static long after(Map<String, Integer> watchers) {
        Slots.require(
                watchers.values().stream().allMatch(era -> era >= 0 && era < watchers.size()), "an era is unknown");
        return start(watchers.size() + 1);
    }

    static @Nullable ChangeMarks marks(List<Object> changes, int[] writers, int lastEra) {
        if (changes.isEmpty()) {
            return null;
        }
        char[] added = (char[]) changes.get(0);
        char[] changed = (char[]) changes.get(1);
        char[] by = (char[]) changes.get(2);
        ChangeMarks marks = new ChangeMarks(added.length);
        for (int row = 0; row < added.length; row++) {
            Slots.require(
                    added[row] <= lastEra && changed[row] <= lastEra && by[row] < writers.length, "an era is unknown");
            marks.added[row] = start(added[row]);
            marks.changed[row] = start(changed[row]) | writers[by[row]];
            marks.lastAdded = Math.max(marks.lastAdded, marks.added[row]);
            marks.lastChanged = Math.max(marks.lastChanged, marks.changed[row]);
        }
        return marks;
    }
}
