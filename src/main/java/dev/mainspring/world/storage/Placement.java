package dev.mainspring.world.storage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Bundle} in one world. A spawn or an insertion only makes room for its components, and notes here where that
 * is. The caller then writes the values, which it has checked before.
 */
public final class Placement {
    final Bundle bundle;
    final ComponentType[] types;

    /** The store for each component. */
    final Store[] stores;

    /** Its only component; null if it has none or several. */
    final @Nullable Class<?> only;

    public int row;

    /** The table that {@link #stores} belong to. */
    @Nullable
    Table table;

    /** The table of an entity that has just these components, once one has been spawned. */
    @Nullable
    Table home;

    /** Writes a row of {@link #home} in one call, once that has been done often. */
    @Nullable
    RowCode code;

    int spawns;

    Placement(Bundle bundle, ComponentType[] types) {
        this.bundle = bundle;
        this.types = types;
        stores = new Store[types.length];
        only = types.length == 1 ? types[0].layout.type() : null;
    }

    void aim(Table target, int targetRow) {
        row = targetRow;
        if (table != target) {
            findStores(target);
        }
    }

    private void findStores(Table target) {
        table = target;
        Arrays.setAll(stores, i -> target.store(types[i]));
    }

    /** The array of one column of one of its components. */
    public Object column(int component, int column) {
        return stores[component].arrays[column];
    }

    void write(Object[] components) {
        for (int i = 0; i < stores.length; i++) {
            stores[i].write(row, components[i]);
        }
    }

    /** Writes {@code count} rows from {@link #row} on, from commands that are {@code width} words apart. */
    public void unpack(long[] words, @Nullable Object[] references, int at, int width, int count) {
        for (Store store : stores) {
            store.unpack(words, references, at, width, row, row + count);
            at += store.arrays.length;
        }
    }
}
