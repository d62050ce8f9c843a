package dev.mainspring.world.storage;

import dev.mainspring.world.Entity;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of one archetype: a row for each, and a {@link Store} for each component. */
public final class Table {

    /** By their components' names, so that no query's order depends on which table came first. */
    public static final Comparator<Table> ORDER =
            (a, b) -> Arrays.compare(a.stores, b.stores, Comparator.comparing(store -> store.type.name));

    public final int id;

    /** In the order of the components' names. */
    public final Store[] stores;

    private final Slots slots;
    private final Capacity capacity;
    private final @Nullable Store[] byType;

    private final StorageCode generator;
    private @Nullable RowCode code;

    /** For each component, the way to the table that differs from this one in it alone. */
    @Nullable
    Edge[] edges = new Edge[0];

    /** The way out of the world. */
    final Edge exit;

    /** Whether any store has marks. */
    boolean watched;

    /** The slot of each row's entity. */
    public int[] entities = {};

    public int size;

    /** The most rows that it had before a removal, since the last trim. */
    private int peak;

    /** While this stays the same, every row keeps its entity. */
    public long removals;

    Table(int id, List<ComponentType> types, Slots slots, StorageCode generator, Capacity capacity) {
        this.capacity = capacity;
        this.id = id;
        this.slots = slots;
        this.generator = generator;
        stores = new Store[types.size()];
        byType = new Store[types.stream().mapToInt(type -> type.id + 1).max().orElse(0)];
        for (int i = 0; i < stores.length; i++) {
            stores[i] = generator.newStore(types.get(i).layout);
            stores[i].attach(types.get(i));
            byType[types.get(i).id] = stores[i];
            watched |= types.get(i).watched;
        }
        exit = new Edge(this, null, null);
    }

    public long id(int row) {
        return slots.id(entities[row]);
    }

    public Entity entity(int row) {
        return new Entity(id(row));
    }

    public @Nullable Store store(ComponentType type) {
        return type.id < byType.length ? byType[type.id] : null;
    }

    public List<ComponentType> types() {
        return Arrays.stream(stores).map(store -> store.type).toList();
    }

    /** The row after the last, ready to be written. It is part of the table only after {@link #append}. */
    int nextRow() {
        if (size == entities.length) {
            resize(Capacity.grown(size));
        }
        return size;
    }

    void append(int index) {
        entities[size++] = index;
    }

    public void resize(int length) {
        for (Store store : stores) {
            store.resize(Math.min(entities.length, length), length);
        }
        capacity.rows += length - entities.length;
        entities = Arrays.copyOf(entities, length);
    }

    /** Makes room for so many more rows. */
    void reserve(int more) {
        if (size + more > entities.length) {
            resize(Math.max(size + more, Capacity.grown(entities.length)));
        }
    }

    /** Gives back the room that it has not needed since the last trim or, if pressed, that it does not need now. */
    void trim(boolean pressed) {
        int length = Capacity.shrunk(entities.length, pressed ? size : Math.max(size, peak));
        peak = 0;
        if (length < entities.length) {
            resize(length);
        }
    }

    /** Drops the rows from this one on. */
    public void truncate(int rows) {
        for (Store store : stores) {
            for (Object array : store.arrays) {
                if (array instanceof Object[] references) {
                    Arrays.fill(references, rows, size, null);
                }
            }
        }
        removals++;
        peak = Math.max(peak, size);
        size = rows;
    }

    /** Takes a row out. If the edge has a target, the components that both tables have move to a new row there. */
    void moveOut(int row, Edge edge) {
        Table target = edge.target;
        int targetRow = target == null ? 0 : target.nextRow();
        int index = entities[row];
        peak = Math.max(peak, size);
        int last = --size;
        removals++;
        if (code != null) {
            code.move(edge.twins, row, targetRow, last);
        } else {
            moveCold(edge, row, targetRow, last);
        }
        if (watched) {
            moveMarks(edge, row, targetRow, last);
        }
        if (row != last) {
            int moved = entities[last];
            entities[row] = moved;
            slots.place(moved, id, row);
        }
        if (target != null) {
            slots.place(index, target.id, targetRow);
            target.append(index);
        }
    }

    private void moveCold(Edge edge, int row, int targetRow, int last) {
        for (int i = 0; i < stores.length; i++) {
            stores[i].move(row, edge.twins[i], targetRow, last);
        }
        code = removals >= RowCode.HOT ? RowCode.of(stores, generator) : null;
    }

    private void moveMarks(Edge edge, int row, int targetRow, int last) {
        for (int i = 0; i < stores.length; i++) {
            ChangeMarks marks = stores[i].marks;
            Store twin = edge.twins[i];
            if (marks != null) {
                marks.move(row, twin == null ? null : twin.marks, targetRow, last);
            }
        }
    }

    @Override
    public String toString() {
        return types().stream().map(ComponentType::simpleName).toList().toString();
    }
}
