package dev.mainspring.world.query;

import dev.mainspring.world.storage.Watch;
import org.jspecify.annotations.Nullable;

/** One pass over a selection, in runs of neighbouring rows. Plain loops, iterators and compiled loops all use it. */
public final class Walk {
    private final Rows rows;
    private Match[] matches = {};
    private int size;
    private int at;

    /** Whether each run is a whole table. */
    private boolean whole;

    // The range to visit, counted from the first row of the current table.
    private int from;
    private int to;

    /** The current run: its first row, and the row after its last. */
    public int row;

    public int end;

    Walk(Rows rows) {
        this.rows = rows;
    }

    /** Starts a pass over a range of the rows of all matching tables, as if they were laid end to end. */
    public void begin(int first, int last) {
        size = rows.findOccupied();
        if (matches != rows.occupied) {
            matches = rows.occupied;
        }
        whole = first == 0 && last >= rows.occupiedRows && rows.selection.watch == null;
        rows.visited += whole ? rows.occupiedRows : 0;
        from = first;
        to = last;
        at = 0;
        row = 0;
        end = 0;
    }

    /** Moves on to the next run, and returns its table; null if there is none. */
    public @Nullable Match advance() {
        if (!whole) {
            return seek();
        }
        if (at == size) {
            return null;
        }
        Match match = matches[at++];
        end = match.table.size;
        return match;
    }

    private @Nullable Match seek() {
        Watch watch = rows.selection.watch;
        for (; at < size && to > 0; at++, end = 0) {
            Match match = matches[at];
            int last = Math.min(to, match.table.size);
            row = Math.max(from, end);
            if (watch != null) {
                row = match.mayPass(watch) ? match.nextPassing(watch, row, last) : last;
            }
            if (row < last) {
                end = watch == null ? last : match.nextFailing(watch, row, last);
                rows.visited += end - row;
                return match;
            }
            from -= match.table.size;
            to -= match.table.size;
        }
        return null;
    }

    /** Notes that the loop's body threw at this row of the current table. */
    public void failedAt(int failedRow) {
        int current = whole ? at - 1 : at;
        if (current >= 0 && current < size && failedRow < matches[current].table.size) {
            rows.failed = matches[current].table.entity(failedRow);
        }
    }
}
