package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of one archetype: a row for each, and a {@link Store} for each component. */
@Internal
public final class Table {

    /** By their components' names, so that no query's order depends on which table came first. */
    static final Comparator<Table> ORDER =
            (a, b) -> Arrays.compare(a.stores, b.stores, Comparator.comparing(store -> store.type.name));

    final int id;

    /** In the order of the components' names. */
    final Store[] stores;

    private final Slots slots;
    private final @Nullable Store[] byType;

    /** For each component, the table that differs from this one in it alone. */
    @Nullable
    Table[] neighbours = new Table[0];

    /** The slot of each row's entity. */
    int[] entities = {};

    int size;

    /** While this stays the same, every row keeps its entity. */
    long removals;

    Table(int id, List<ComponentType> types, Slots slots) {
        this.id = id;
        this.slots = slots;
        stores = new Store[types.size()];
        byType = new Store[types.stream().mapToInt(type -> type.id + 1).max().orElse(0)];
        for (int i = 0; i < stores.length; i++) {
            stores[i] = types.get(i).layout.newStore();
            stores[i].attach(types.get(i));
            byType[types.get(i).id] = stores[i];
        }
    }

    /** Large arrays grow by less, since their slack is most of what an entity costs beyond its fields. */
    static int grown(int capacity) {
        return capacity < 1 << 16 ? Math.max(8, capacity * 2) : capacity + (capacity >> 2);
    }

    public long id(int row) {
        return slots.id(entities[row]);
    }

    public Entity entity(int row) {
        return new Entity(id(row));
    }

    @Nullable
    Store store(ComponentType type) {
        return type.id < byType.length ? byType[type.id] : null;
    }

    List<ComponentType> types() {
        return Arrays.stream(stores).map(store -> store.type).toList();
    }

    /** The row after the last, ready to be written. It is part of the table only after {@link #commit}. */
    int nextRow() {
        if (size == entities.length) {
            resize(grown(size));
        }
        return size;
    }

    void commit(int index) {
        entities[size] = index;
        slots.place(index, id, size++);
    }

    void resize(int capacity) {
        entities = Arrays.copyOf(entities, capacity);
        for (Store store : stores) {
            store.resize(size, capacity);
        }
    }

    /** Takes a row out. If a target is given, the components that both tables have move to a new row there. */
    void moveOut(int row, @Nullable Table target) {
        int targetRow = target == null ? 0 : target.nextRow();
        int index = entities[row];
        int last = --size;
        removals++;
        for (Store store : stores) {
            Store twin = target == null ? null : target.store(store.type);
            if (!store.type.isTag) {
                store.move(row, twin, targetRow, last);
            }
            if (store.stamps != null) {
                store.stamps.move(row, twin == null ? null : twin.stamps, targetRow, last);
            }
        }
        if (row != last) {
            entities[row] = entities[last];
            slots.place(entities[row], id, row);
        }
        if (target != null) {
            target.commit(index);
        }
    }

    @Override
    public String toString() {
        return types().stream().map(ComponentType::simpleName).toList().toString();
    }
}
