package dev.mainspring.world;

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
            @Nullable Stamps stamps) {}

    static TableImage of(Table table) {
        int rows = table.size;
        List<StoreImage> stores = new ArrayList<>();
        for (Store store : table.stores) {
            Stamps stamps = null;
            if (store.stamps != null) {
                stamps = new Stamps(rows);
                stamps.copyFrom(store.stamps, rows);
            }
            List<Object> arrays = Arrays.stream(store.arrays)
                    .map(array -> Store.copyOf(array, rows, rows))
                    .toList();
            stores.add(new StoreImage(store.type.layout.type(), arrays, stamps));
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
            if (store.stamps != null) {
                store.stamps.copyFrom(image.stamps != null ? image.stamps : new Stamps(rows), rows);
            }
        }
        for (int row = 0; table.id != id && row < rows; row++) {
            slots.place(entities[row], table.id, row);
        }
    }
}
