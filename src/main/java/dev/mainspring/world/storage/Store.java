package dev.mainspring.world.storage;

import dev.mainspring.world.EntityComponent;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** The columns that a table owns for one component. Generated subclasses hold each array in a field of its own type. */
@SuppressWarnings("NullAway.Init") // generated subclasses have no constructor arguments: see attach
public abstract class Store {

    /** Null unless a system watches this component. */
    public @Nullable ChangeMarks marks;

    public ComponentType type;

    /** The same arrays as in the subclass's fields, for code that treats all columns alike. */
    public Object[] arrays;

    public abstract EntityComponent read(int row);

    /** Checks the whole value before it writes any of it. */
    public abstract void write(int row, Object component);

    /** Throws what {@link #write} would. */
    protected abstract void check(Object component);

    protected abstract boolean hasChecks();

    /** Writes a checked value into a command, and returns the index after it. See {@link Bundle#pack}. */
    protected abstract int pack(Object component, long[] words, @Nullable Object[] references, int at);

    /** Fills a range of rows from commands that are {@code width} words apart. */
    protected abstract void unpack(long[] words, @Nullable Object[] references, int at, int width, int from, int to);

    /** Copies a row to another store, if one is given, and fills the hole with the last row. */
    protected abstract void move(int row, @Nullable Store target, int targetRow, int last);

    /** For each position in the range, copies that of the rows to that of the places in the target. */
    protected abstract void copy(int[] rows, Store target, int[] places, int from, int to);

    /** The same, with the marks. */
    final void copyRows(int[] rows, Store target, int[] places, int from, int to) {
        copy(rows, target, places, from, to);
        for (int i = from; marks != null && i < to; i++) {
            marks.move(rows[i], target.marks, places[i], rows[i]);
        }
    }

    /** Copies neighbouring rows, with their marks. */
    final void copyRange(int row, Store target, int place, int count) {
        for (int i = 0; i < arrays.length; i++) {
            System.arraycopy(arrays[i], row, target.arrays[i], place, count);
        }
        for (int i = 0; marks != null && i < count; i++) {
            marks.move(row + i, target.marks, place + i, row + i);
        }
    }

    protected abstract void bind(Object[] arrays);

    final void attach(ComponentType type) {
        this.type = type;
        arrays = type.layout.columns().stream()
                .map(leaf -> Array.newInstance(leaf.columnType(), 0))
                .toArray();
        marks = type.watched ? new ChangeMarks(0) : null;
        bind(arrays);
    }

    final void resize(int rows, int capacity) {
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = copyOf(arrays[i], rows, capacity);
        }
        if (marks != null) {
            marks.resize(capacity);
        }
        bind(arrays);
    }

    public static Object copyOf(Object array, int rows, int capacity) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), capacity);
        System.arraycopy(array, 0, copy, 0, rows);
        return copy;
    }
}
