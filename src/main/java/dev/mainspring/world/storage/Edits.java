package dev.mainspring.world.storage;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.schema.Layout;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The verbs that {@link World} and {@link Commands} share, for the world's owner. Each returns false for a dead entity.
 * Each first tries to join the open {@link BatchedMove}, which exists only where the guard has just allowed the same change.
 */
public final class Edits {
    private final Guard guard;
    private final Slots slots;
    private final Archetypes archetypes;
    private final Hierarchy hierarchy;
    private final BatchedMove batch;
    private final IntConsumer destroyer = this::destroy;
    private boolean noticesRemovals;
    public int count;

    Edits(Guard guard, Slots slots, Archetypes archetypes, Hierarchy hierarchy) {
        this.guard = guard;
        this.slots = slots;
        this.archetypes = archetypes;
        this.hierarchy = hierarchy;
        batch = guard.batch;
    }

    public static Object present(@Nullable Object component) {
        return Objects.requireNonNull(component, "A component is null");
    }

    public static Object[] present(@Nullable EntityComponent[] components) {
        for (EntityComponent component : components) {
            Object unused = present(component);
        }
        return components;
    }

    public void onRemoved(Class<?> component, BiConsumer<Entity, EntityComponent> listener) {
        archetypes.type(component).removalListeners.add(listener);
        noticesRemovals = true;
    }

    /** Fills a reserved slot, or takes a new one if the id is that of {@link Entity#NONE}. */
    public long spawn(long reserved, Object[] components, int from, int length) {
        guard.restructure();
        Archetypes.Recipe recipe = archetypes.write(components, from, length);
        Table table = recipe.table();
        int row = table.size;
        for (int i = 0; table.watched && i < length; i++) {
            stamp(recipe.stores[i], row, true, 0);
        }
        long id = reserved;
        if (reserved == 0) {
            id = slots.take(table.id, row);
        } else {
            slots.place(reserved, table.id, row);
        }
        table.append((int) id);
        count++;
        return id;
    }

    public boolean despawn(long id) {
        return joinDespawn(id) || despawnSlowly(id);
    }

    public boolean joinDespawn(long id) {
        long slot = slots.find(id);
        Edge open = batch.open;
        if (open == null || !open.despawns(slot) || batch.isFull() || hierarchy.isLinked((int) id)) {
            return false;
        }
        noticeAll(open.source, Slots.row(slot));
        slots.free((int) id);
        batch.join(slot);
        count--;
        return true;
    }

    private boolean despawnSlowly(long id) {
        if (batch.makeRoom() && joinDespawn(id)) {
            return true;
        }
        if (!Slots.isAlive(slots.find(id))) {
            return false;
        }
        if (hierarchy.isLinked((int) id)) {
            guard.restructure();
            hierarchy.dismantle((int) id, destroyer);
        } else {
            destroy((int) id);
        }
        return true;
    }

    private void destroy(int index) {
        guard.restructure();
        long slot = slots.at(index);
        Table table = archetypes.at(slot);
        noticeAll(table, Slots.row(slot));
        batch.moveAlone(table.exit, Slots.row(slot));
        slots.free(index);
        count--;
    }

    private void noticeAll(Table table, int row) {
        if (noticesRemovals) {
            for (Store store : table.stores) {
                notice(table, store, row);
            }
        }
    }

    private static void notice(Table table, Store store, int row) {
        List<BiConsumer<Entity, EntityComponent>> listeners = store.type.removalListeners;
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(table.entity(row), store.read(row));
        }
    }

    public boolean insert(long id, Object component, int writer) {
        return joinInsert(id, component) || insertSlowly(id, component, writer);
    }

    private boolean insertSlowly(long id, Object component, int writer) {
        return (batch.makeRoom() && joinInsert(id, component))
                || put(id, writable(component.getClass()), component, writer);
    }

    public boolean joinInsert(long id, Object component) {
        long slot = slots.find(id);
        Edge open = batch.open;
        if (open == null || !open.adds(slot, component.getClass()) || batch.isFull()) {
            return false;
        }
        write(open.toggled(), batch.nextPlace(), component, true, 0);
        slots.place(id, open.targetId, batch.nextPlace());
        batch.join(slot);
        return true;
    }

    boolean put(long id, ComponentType type, Object component, int writer) {
        long slot = current(id);
        if (!Slots.isAlive(slot)) {
            return false;
        }
        Table source = archetypes.at(slot);
        Store store = source.store(type);
        if (store != null) {
            guard.write();
            write(store, Slots.row(slot), component, false, writer);
        } else {
            guard.restructure();
            Edge edge = archetypes.toggle(source, type);
            write(edge.toggled(), edge.into().nextRow(), component, true, 0);
            batch.moveAlone(edge, Slots.row(slot));
        }
        return true;
    }

    /** Checks every component before it changes anything. */
    public boolean insertAll(long id, Object[] components, int from, int length, int writer) {
        long slot = current(id);
        if (!Slots.isAlive(slot)) {
            return false;
        }
        guard.write();
        Table source = archetypes.at(slot);
        Table target = source;
        for (int i = from; i < from + length; i++) {
            ComponentType type = writable(components[i].getClass());
            target =
                    target.store(type) == null ? archetypes.toggle(target, type).into() : target;
            Objects.requireNonNull(target.store(type)).check(components[i]);
        }
        int row = Slots.row(slot);
        if (target != source) {
            guard.restructure();
            source.moveOut(row, new Edge(source, target, null));
            row = target.size - 1;
        }
        for (int i = from; i < from + length; i++) {
            ComponentType type = archetypes.type(components[i].getClass());
            write(Objects.requireNonNull(target.store(type)), row, components[i], source.store(type) == null, writer);
        }
        return true;
    }

    private void write(Store store, int row, Object component, boolean isNew, int writer) {
        store.write(row, component);
        stamp(store, row, isNew, writer);
    }

    private void stamp(Store store, int row, boolean isNew, int writer) {
        if (store.marks != null) {
            if (isNew) {
                store.marks.added(row, guard.now);
            } else {
                store.marks.changed(row, guard.now | writer);
            }
        }
    }

    public boolean remove(long id, Class<?> component) {
        return joinRemove(id, component) || removeSlowly(id, component);
    }

    private boolean removeSlowly(long id, Class<?> component) {
        return (batch.makeRoom() && joinRemove(id, component)) || take(id, writable(component));
    }

    public boolean joinRemove(long id, Class<?> component) {
        long slot = slots.find(id);
        Edge open = batch.open;
        if (open == null || !open.removes(slot, component) || batch.isFull()) {
            return false;
        }
        if (noticesRemovals) {
            notice(open.source, open.toggled(), Slots.row(slot));
        }
        slots.place(id, open.targetId, batch.nextPlace());
        batch.join(slot);
        return true;
    }

    boolean take(long id, ComponentType type) {
        long slot = current(id);
        if (!Slots.isAlive(slot)) {
            return false;
        }
        guard.restructure();
        Table source = archetypes.at(slot);
        Store store = source.store(type);
        if (store != null) {
            if (noticesRemovals) {
                notice(source, store, Slots.row(slot));
            }
            batch.moveAlone(archetypes.toggle(source, type), Slots.row(slot));
        }
        return true;
    }

    /** The slot once the batch has ended, which may move the entity's row. */
    private long current(long id) {
        batch.finish();
        return slots.find(id);
    }

    private ComponentType writable(Class<?> component) {
        Layout.requireWritable(component);
        return archetypes.type(component);
    }
}
