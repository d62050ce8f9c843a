package dev.mainspring.world.storage;

import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import dev.mainspring.world.schema.Layout;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The changes that {@link World} and {@link Commands} share, for the world's owner. Those that return a boolean return
 * false for a dead entity. Each first tries to join the open {@link BatchedMove}, which exists only where the guard has
 * just allowed the same change.
 */
public final class Edits {
    private final Guard guard;
    private final Slots slots;
    private final Archetypes archetypes;
    private final Hierarchy hierarchy;
    private final BatchedMove batch;
    private final IntConsumer destroyer = this::destroy;
    private @Nullable Placement lastSpawned;
    private boolean noticesRemovals;
    public int count;

    Edits(Guard guard, Slots slots, Archetypes archetypes, Hierarchy hierarchy) {
        this.guard = guard;
        this.slots = slots;
        this.archetypes = archetypes;
        this.hierarchy = hierarchy;
        batch = guard.batch;
    }

    public void onRemoved(Class<?> component, BiConsumer<Entity, EntityComponent> listener) {
        archetypes.type(component).removalListeners.add(listener);
        noticesRemovals = true;
    }

    /** Spawns an entity from real records, and returns its id. */
    public long spawnWith(Object[] components) {
        guard.restructure();
        Placement placement = lastSpawned;
        if (placement == null || placement.code == null || !placement.code.write(nextRow(placement), components)) {
            placement = archetypes.placement(components);
            int unused = nextRow(placement);
            placement.write(components);
            archetypes.warm(placement);
            lastSpawned = placement;
        }
        return admit(placement, Entity.NONE.id());
    }

    /** Spawns an entity whose values the caller will write. */
    public long spawn(Placement placement) {
        guard.restructure();
        int unused = nextRow(placement);
        return admit(placement, Entity.NONE.id());
    }

    /**
     * The same for a run of commands, in consecutive rows.
     *
     * @param ids has an id every {@code width} words: a reserved one, or that of {@link Entity#NONE} for a new one
     */
    public void spawnAll(Placement placement, long[] ids, int at, int width, int spawns) {
        guard.restructure();
        archetypes.home(placement).reserve(spawns);
        int unused = nextRow(placement);
        for (int i = 0; i < spawns; i++) {
            long unusedId = admit(placement, ids[at + i * width]);
        }
    }

    private int nextRow(Placement placement) {
        Table table = archetypes.home(placement);
        placement.aim(table, table.nextRow());
        return placement.row;
    }

    /** Makes the next row of the placement's table an entity's. */
    private long admit(Placement placement, long reserved) {
        Table table = Objects.requireNonNull(placement.table);
        int row = table.size;
        long id = reserved;
        if (reserved == 0) {
            id = slots.take(table.id, row);
        } else {
            slots.place(reserved, table.id, row);
        }
        for (int i = 0; table.watched && i < table.stores.length; i++) {
            mark(table.stores[i], row, true, 0);
        }
        table.append((int) id);
        count++;
        return id;
    }

    public boolean despawn(long id) {
        Edge open = batch.open;
        int row = open == null || open.target != null || hierarchy.isLinked((int) id) ? -1 : batch.join(open, id);
        if (open == null || row < 0) {
            return despawnAlone(id);
        }
        count--;
        noticeAll(open.source, row, id);
        return true;
    }

    /** Despawns the first entities of a run together, and returns how many: perhaps none. */
    public int joinDespawns(long[] ids, int at, int limit) {
        Edge open = batch.open;
        if (open == null || open.target != null || noticesRemovals || !hierarchy.isUnused()) {
            return 0;
        }
        int joined = batch.joinAll(open, ids, at, 1, limit);
        count -= joined;
        return joined;
    }

    private boolean despawnAlone(long id) {
        if (batch.makeRoom()) {
            return despawn(id);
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
        noticeAll(table, Slots.row(slot), slots.id(index));
        batch.moveAlone(table.exit, Slots.row(slot));
        slots.free(index);
        archetypes.capacity.peak = Math.max(archetypes.capacity.peak, count--);
    }

    private void noticeAll(Table table, int row, long id) {
        if (noticesRemovals) {
            for (Store store : table.stores) {
                notice(store, row, id);
            }
        }
    }

    private static void notice(Store store, int row, long id) {
        List<BiConsumer<Entity, EntityComponent>> listeners = store.type.removalListeners;
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(new Entity(id), store.read(row));
        }
    }

    /** Adds or replaces one real record. */
    public boolean insertOne(long id, Object component) {
        Placement placement = archetypes.placement(Bundles.typeOf(component));
        placement.bundle.check(0, component);
        boolean alive = insert(id, placement, guard.clock.writer);
        if (alive) {
            placement.stores[0].write(placement.row, component);
        }
        return alive;
    }

    /** The same for any number. It checks them all before it changes anything. */
    public boolean insertAll(long id, Object[] components) {
        Placement placement = archetypes.placement(components);
        placement.bundle.check(components);
        boolean alive = insert(id, placement, guard.clock.writer);
        if (alive) {
            placement.write(components);
        }
        return alive;
    }

    /**
     * Makes room for components whose values the caller will write.
     *
     * @param writer the id of the watcher that must not see a replacement, since it is its own; or 0
     */
    public boolean insert(long id, Placement placement, int writer) {
        return joinInsert(id, placement) || insertAlone(id, placement, writer);
    }

    /** It calls nothing, so that a loop around it keeps its values in registers. */
    private boolean joinInsert(long id, Placement placement) {
        Edge open = edgeThatAdds(placement);
        int place = batch.nextPlace();
        if (open == null || placement.table != open.target || batch.join(open, id) < 0) {
            return false;
        }
        placement.row = place;
        mark(open.toggled(), place, true, 0);
        return true;
    }

    /** The same for the first entities of a run together, in consecutive rows. Returns how many: perhaps none. */
    public int joinInserts(Placement placement, long[] ids, int at, int width, int limit) {
        Edge open = edgeThatAdds(placement);
        if (open == null) {
            return 0;
        }
        placement.aim(open.into(), batch.nextPlace());
        int joined = batch.joinAll(open, ids, at, width, limit);
        for (int i = 0; open.toggled().marks != null && i < joined; i++) {
            mark(open.toggled(), placement.row + i, true, 0);
        }
        return joined;
    }

    private @Nullable Edge edgeThatAdds(Placement placement) {
        Edge open = batch.open;
        return open != null && open.adds == placement.only ? open : null;
    }

    private boolean insertAlone(long id, Placement placement, int writer) {
        if (batch.makeRoom() && joinInsert(id, placement)) {
            return true;
        }
        long slot = current(id);
        if (!Slots.isAlive(slot)) {
            return false;
        }
        guard.write();
        Table source = archetypes.at(slot);
        Table target = source;
        Edge edge = null;
        for (ComponentType type : placement.types) {
            if (target.store(type) == null) {
                // Before the target table is made, since a new table would shift the matches under an open loop.
                guard.restructure();
                edge = archetypes.toggle(target, type);
                target = edge.into();
            }
        }
        placement.aim(target, edge == null ? Slots.row(slot) : target.size);
        if (edge != null && edge.source == source) {
            batch.moveAlone(edge, Slots.row(slot));
        } else if (edge != null) {
            source.moveOut(Slots.row(slot), new Edge(source, target, null));
        }
        for (Store store : placement.stores) {
            mark(store, placement.row, source.store(store.type) == null, writer);
        }
        return true;
    }

    /** Writes the component that only the hierarchy may write. The entity is alive. */
    void putParent(long id, Parent parent) {
        ComponentType type = archetypes.type(Parent.class);
        long slot = current(id);
        Table source = archetypes.at(slot);
        boolean isNew = source.store(type) == null;
        if (isNew) {
            source.moveOut(Slots.row(slot), archetypes.toggle(source, type));
            slot = slots.find(id);
        }
        Store store = Objects.requireNonNull(archetypes.at(slot).store(type));
        store.write(Slots.row(slot), parent);
        mark(store, Slots.row(slot), isNew, guard.clock.writer);
    }

    private void mark(Store store, int row, boolean isNew, int writer) {
        if (store.marks != null) {
            if (isNew) {
                store.marks.added(row, guard.clock.now);
            } else {
                store.marks.changed(row, guard.clock.now | writer);
            }
        }
    }

    public boolean remove(long id, Class<?> component) {
        Edge open = batch.open;
        int row = open == null || open.removes != component ? -1 : batch.join(open, id);
        if (open == null || row < 0) {
            return removeAlone(id, component);
        }
        if (noticesRemovals) {
            notice(open.toggled(), row, id);
        }
        return true;
    }

    private boolean removeAlone(long id, Class<?> component) {
        Layout.requireWritable(component);
        return batch.makeRoom() ? remove(id, component) : take(id, archetypes.type(component));
    }

    /** Removes a component from the first entities of a run together, and returns how many: perhaps none. */
    public int joinRemovals(Class<?> component, long[] ids, int at, int limit) {
        Edge open = batch.open;
        return open == null
                        || open.removes != component
                        || !open.toggled().type.removalListeners.isEmpty()
                ? 0
                : batch.joinAll(open, ids, at, 1, limit);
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
            notice(store, Slots.row(slot), id);
            batch.moveAlone(archetypes.toggle(source, type), Slots.row(slot));
        }
        return true;
    }

    /** The slot once the batch has ended, which may move the entity's row. */
    private long current(long id) {
        batch.finish();
        return slots.find(id);
    }
}
