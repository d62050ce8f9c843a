package dev.mainspring.world.storage;

import dev.mainspring.world.schema.Layout;
import java.lang.reflect.Array;
import java.util.List;

/** The columns of one component outside any world, for whoever fills or checks them from a file. */
public final class ColumnSet {
    private final Store store;

    public ColumnSet(StorageCode code, Layout layout, int rows) {
        this(
                code,
                layout,
                layout.columns().stream()
                        .map(leaf -> Array.newInstance(leaf.columnType(), rows))
                        .toList());
    }

    /**
     * @param arrays one for each of the layout's leaves
     */
    public ColumnSet(StorageCode code, Layout layout, List<Object> arrays) {
        store = code.newStore(layout);
        store.arrays = arrays.toArray();
        store.bind(store.arrays);
    }

    public List<Object> arrays() {
        return List.of(store.arrays);
    }

    /** Whether a value can be refused, by a constructor or for a missing nested record. */
    public boolean hasChecks() {
        return store.hasChecks();
    }

    /** Throws what writing the component into a world would. */
    public void check(Object component) {
        store.check(component);
    }

    public Object get(int row) {
        return store.read(row);
    }

    public void set(int row, Object component) {
        store.write(row, component);
    }
}
