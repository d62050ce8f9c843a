package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.lang.reflect.Array;
import java.util.List;

/** The columns of one component outside any world, for whoever fills or checks them from a file. */
@Internal
public final class ColumnSet {
    private final Store store;

    public ColumnSet(Layout layout, int rows) {
        this(
                layout,
                layout.leaves().stream()
                        .map(leaf -> Array.newInstance(leaf.columnType(), rows))
                        .toList());
    }

    /**
     * @param arrays one for each of the layout's leaves
     */
    public ColumnSet(Layout layout, List<Object> arrays) {
        store = layout.newStore();
        store.arrays = arrays.toArray();
        store.bind(store.arrays);
    }

    public List<Object> arrays() {
        return List.of(store.arrays);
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
