package dev.mainspring.world.snapshot;

import dev.mainspring.world.storage.Archetypes;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

    static TableImage of(Table table) {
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
            stores.add(new StoreImage(store.type.layout.type(), arrays, marks));
        }
        return new TableImage(table.id, Arrays.copyOf(table.entities, rows), stores);
    }

    Table tableIn(Archetypes archetypes) {
        return archetypes.table(
                stores.stream().map(store -> archetypes.type(store.component)).toList());
    }

    void restoreInto(Table table, Slots slots) {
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
            if (store.marks != null) {
                store.marks.copyFrom(image.marks != null ? image.marks : new ChangeMarks(rows), rows);
            }
        }
        for (int row = 0; table.id != id && row < rows; row++) {
            slots.place(entities[row], table.id, row);
        }
    }
}
