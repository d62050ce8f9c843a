package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** The columns that a table owns for one component. Generated subclasses hold each array in a field of its own type. */
@Internal
@SuppressWarnings("NullAway.Init") // generated subclasses have no constructor arguments: see attach
public abstract class Store {

    /** Null unless a system watches this component. */
    public @Nullable Stamps stamps;

    ComponentType type;

    /** The same arrays as in the subclass's fields, for code that treats all columns alike. */
    Object[] arrays;

    protected abstract EntityComponent read(int row);

    /** Checks the whole value before it writes any of it. */
    protected abstract void write(int row, Object component);

    /** Throws what {@link #write} would. */
    protected abstract void check(Object component);

    /** Copies a row to another store, if one is given, and fills the hole with the last row. */
    protected abstract void move(int row, @Nullable Store target, int targetRow, int last);

    /** For each position in the range, copies that of the rows to that of the places in the target. */
    protected abstract void copy(int[] rows, Store target, int[] places, int from, int to);

    /** The same, with the stamps. */
    final void copyRows(int[] rows, Store target, int[] places, int from, int to) {
        copy(rows, target, places, from, to);
        for (int i = from; stamps != null && i < to; i++) {
            stamps.move(rows[i], target.stamps, places[i], rows[i]);
        }
    }

    /** Copies neighbouring rows, with their stamps. */
    final void copyRange(int row, Store target, int place, int count) {
        for (int i = 0; i < arrays.length; i++) {
            System.arraycopy(arrays[i], row, target.arrays[i], place, count);
        }
        for (int i = 0; stamps != null && i < count; i++) {
            stamps.move(row + i, target.stamps, place + i, row + i);
        }
    }

    protected abstract void bind(Object[] arrays);

    final void attach(ComponentType type) {
        this.type = type;
        arrays = type.layout.leaves().stream()
                .map(leaf -> Array.newInstance(leaf.columnType(), 0))
                .toArray();
        stamps = type.watched ? new Stamps(0) : null;
        bind(arrays);
    }

    final void resize(int rows, int capacity) {
        for (int i = 0; i < arrays.length; i++) {
            arrays[i] = copyOf(arrays[i], rows, capacity);
        }
        if (stamps != null) {
            stamps.resize(capacity);
        }
        bind(arrays);
    }

    static Object copyOf(Object array, int rows, int capacity) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), capacity);
        System.arraycopy(array, 0, copy, 0, rows);
        return copy;
    }
}
