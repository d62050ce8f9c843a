package dev.mainspring.plugin;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have exactly one set of components. Its arrays may be longer than its {@link #size}. They are
 * replaced when entities or components are added or removed, and between ticks, so ask for them again in each run.
 */
public final class Chunk {

    final Table table;
    private final Guard guard;
    private final int number;

    Chunk(Guard guard, Table table, int number) {
        this.guard = guard;
        this.table = table;
        this.number = number;
    }

    /** Counts the chunks of its {@link Columns} from 0, and never changes. It may differ between runs. */
    public int number() {
        return number;
    }

    public int size() {
        return table.size;
    }

    /** The {@code Entity.id()} of a row. */
    public long id(int row) {
        return table.id(row);
    }

    /** Each row's {@code Entity.index()}. Do not write to it. */
    public int[] indexes() {
        return table.entities;
    }

    /** While this stays the same, every row keeps its entity, and new rows come only at the end. */
    public long removals() {
        return table.removals;
    }

    public boolean has(Class<? extends EntityComponent> component) {
        return find(component) != null;
    }

    /** The values of a field. Do not write to the array. */
    public <A> A read(Column<A> column) {
        return column.arrayType.cast(store(column.component).arrays[column.index]);
    }

    /** All columns of a component, in the order of its fields. Do not write to them. */
    public Object[] read(Class<? extends EntityComponent> component) {
        return store(component).arrays;
    }

    /**
     * The values of a field, to change. Call {@link #markChanged} for the rows that you change. The record's constructor
     * does not see the values, so write only those that it would accept. Throws in a {@code RENDER} system.
     */
    public <A> A write(Column<A> column) {
        guard.write();
        Layout.requireWritable(column.component);
        return read(column);
    }

    /** Makes {@code @Changed} filters see a row. */
    public void markChanged(Class<? extends EntityComponent> component, int row) {
        markChanged(component, row, row + 1);
    }

    /** The same for the rows from the first up to, and not including, the second. */
    public void markChanged(Class<? extends EntityComponent> component, int from, int to) {
        Objects.checkFromToIndex(from, to, table.size);
        ChangeMarks marks = store(component).marks;
        if (marks != null && from < to) {
            marks.lastChanged = guard.clock.now | guard.clock.writer;
            Arrays.fill(marks.changed, from, to, marks.lastChanged);
        }
    }

    Store store(Class<?> component) {
        Store store = find(component);
        if (store == null) {
            throw new IllegalArgumentException(
                    "The chunk %s has no %s. Ask has() first".formatted(table, component.getSimpleName()));
        }
        return store;
    }

    /** Not through the world's index of types, which only one thread may use. */
    private @Nullable Store find(Class<?> component) {
        for (Store store : table.stores) {
            if (store.type.layout.type() == component) {
                return store;
            }
        }
        return null;
    }
}
