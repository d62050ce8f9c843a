package dev.mainspring.world.query;

import dev.mainspring.world.storage.Watch;
import org.jspecify.annotations.Nullable;

/** One pass over a selection, in runs of neighbouring rows. A run is a table, or the part of it that passes the change filters and is in a range. */
public final class Walk {
    private final Rows rows;
    private Match[] matches = {};
    private int size;
    private int at;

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
        from = first;
        to = last;
        at = 0;
        row = 0;
        end = 0;
    }

    /** Moves on to the next run, and returns its table; null if there is none. */
    public @Nullable Match advance() {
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
                rows.addVisited(end - row);
                return match;
            }
            from -= match.table.size;
            to -= match.table.size;
        }
        return null;
    }

    /** Notes that the loop's body threw at this row of the current table. */
    public void failedAt(int failedRow) {
        rows.failedAt(matches[at], failedRow);
    }
}
