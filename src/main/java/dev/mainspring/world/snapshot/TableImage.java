package dev.mainspring.world.snapshot;

import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.DeepCopy;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.Archetypes;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A table's part of a {@link Snapshot}.
 *
 * @param id what the snapshot's slots call this table
 * @param stores in the order of the components' names
 */
@SuppressWarnings("ArrayRecordComponent") // never changed, and never compared
record TableImage(int id, int[] entities, List<StoreImage> stores) {

    record StoreImage(
            Class<?> component,
            List<Object> arrays,
            @Nullable ChangeMarks marks) {}

    static TableImage of(Table table, DeepCopy copier) {
        int rows = table.size;
        List<StoreImage> stores = new ArrayList<>();
        for (Store store : table.stores) {
            ChangeMarks marks = null;
            if (store.marks != null) {
                marks = new ChangeMarks(rows);
                marks.copyFrom(store.marks, rows);
            }
            List<Object> arrays = Arrays.stream(store.arrays)
                    .map(array -> Store.copyOf(array, rows, rows))
                    .toList();
            detach(store.type.layout, arrays::get, rows, copier);
            stores.add(new StoreImage(store.type.layout.type(), arrays, marks));
        }
        return new TableImage(table.id, Arrays.copyOf(table.entities, rows), stores);
    }

    /** Replaces the values that could change with copies. The columns of immutable types are not looked at. */
    private static void detach(Layout layout, IntFunction<Object> arrays, int rows, DeepCopy copier) {
        for (int i = 0; i < layout.columns().size(); i++) {
            ColumnSpec column = layout.columns().get(i);
            if (arrays.apply(i) instanceof Object[] values
                    && !column.isTransient()
                    && !(column.type() instanceof Class<?> declared && DeepCopy.isImmutable(declared))) {
                for (int row = 0; row < rows; row++) {
                    values[row] = copier.of(values[row]);
                }
            }
        }
    }

    Table tableIn(Archetypes archetypes) {
        return archetypes.table(
                stores.stream().map(store -> archetypes.type(store.component)).toList());
    }

    void restoreInto(Table table, Slots slots, DeepCopy copier) {
        int rows = entities.length;
        if (table.entities.length < rows) {
            table.resize(rows);
        }
        System.arraycopy(entities, 0, table.entities, 0, rows);
        table.size = rows;
        for (int i = 0; i < stores.size(); i++) {
            StoreImage image = stores.get(i);
            Store store = table.stores[i];
            for (int leaf = 0; leaf < store.arrays.length; leaf++) {
                System.arraycopy(image.arrays.get(leaf), 0, store.arrays[leaf], 0, rows);
            }
            detach(store.type.layout, column -> store.arrays[column], rows, copier);
            if (store.marks != null) {
                store.marks.copyFrom(image.marks != null ? image.marks : new ChangeMarks(rows), rows);
            }
        }
        for (int row = 0; table.id != id && row < rows; row++) {
            slots.place(entities[row], table.id, row);
        }
    }
}
