package dev.mainspring.world.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** When each row's component was added and last changed. Only watched components have them. See {@link Watch}. */
public final class ChangeMarks {

    public long[] added;
    public long[] changed;

    /** No row was added, or changed, later than this. It lets a watcher skip the table. */
    public long lastAdded;

    public long lastChanged;

    public ChangeMarks(int capacity) {
        added = new long[capacity];
        changed = new long[capacity];
    }

    void added(int row, long stamp) {
        added[row] = stamp;
        lastAdded = stamp;
        changed(row, stamp);
    }

    void changed(int row, long stamp) {
        changed[row] = stamp;
        lastChanged = stamp;
    }

    void move(int row, @Nullable ChangeMarks target, int targetRow, int last) {
        if (target != null) {
            target.added[targetRow] = added[row];
            target.changed[targetRow] = changed[row];
            target.lastAdded = Math.max(target.lastAdded, added[row]);
            target.lastChanged = Math.max(target.lastChanged, changed[row]);
        }
        added[row] = added[last];
        changed[row] = changed[last];
    }

    public void copyFrom(ChangeMarks other, int rows) {
        System.arraycopy(other.added, 0, added, 0, rows);
        System.arraycopy(other.changed, 0, changed, 0, rows);
        lastAdded = other.lastAdded;
        lastChanged = other.lastChanged;
    }

    void resize(int capacity) {
        added = Arrays.copyOf(added, capacity);
        changed = Arrays.copyOf(changed, capacity);
    }
}
