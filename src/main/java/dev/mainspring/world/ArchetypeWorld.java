package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@link World}, with the seams through which higher packages drive it. */
@Internal
public final class ArchetypeWorld implements World {

    final Guard guard = new Guard();
    final Slots slots = new Slots();
    final Hierarchy hierarchy = new Hierarchy();
    final CommandQueue commands = new CommandQueue(this, guard);
    final Map<String, Watch> watches = new HashMap<>();
    final Map<String, Snapshot.Part> parts = new LinkedHashMap<>();
    final Archetypes archetypes;
    int count;

    private final Linker linker;
    private final Map<Class<?>, Query<?>> queries = new HashMap<>();
    private final IntConsumer destroyer = index -> destroy(index, slots.at(index));
    private boolean noticesRemovals;

    public ArchetypeWorld(Linker linker) {
        this.linker = linker;
        archetypes = new Archetypes(linker, slots);
    }

    public Linker linker() {
        return linker;
    }

    public Guard guard() {
        return guard;
    }

    public CommandQueue commands() {
        return commands;
    }

    /** The named system's view of changes. Its writer bits come from the name, so they mean the same in a save. */
    public Watch watch(String system) {
        return watches.computeIfAbsent(system, name -> {
            Set<Integer> taken = new HashSet<>(Set.of(0));
            watches.values().forEach(watch -> taken.add(watch.writer));
            int writer = Math.floorMod(name.hashCode(), (int) Watch.STEP);
            while (taken.contains(writer)) {
                writer = (writer + 1) % (int) Watch.STEP;
            }
            return new Watch(guard, writer);
        });
    }

    /** Tells the listener of each entity that loses the component. The listener must not touch the world. */
    public void onRemoved(Class<?> component, BiConsumer<Entity, EntityComponent> listener) {
        archetypes.type(component).removalListeners.add(listener);
        noticesRemovals = true;
    }

    /** Adds state from a higher package to every snapshot. Parts are restored in the order of these calls. */
    public void addPart(String name, Snapshot.Part part) {
        parts.put(name, part);
    }

    /** The ids that the next spawns will get, if nothing is despawned meanwhile. */
    public long[] upcomingIds(int count) {
        return slots.upcoming(count);
    }

    static Object[] present(@Nullable EntityComponent[] components) {
        for (EntityComponent component : components) {
            Objects.requireNonNull(component, "A component is null");
        }
        return components;
    }

    @Override
    public Entity spawn(EntityComponent... components) {
        return new Entity(spawn(Entity.NONE.id(), present(components), 0, components.length));
    }

    /** Fills a reserved slot, or takes a new one if the id is that of {@link Entity#NONE}. */
    long spawn(long reserved, Object[] components, int from, int length) {
        guard.restructure();
        Archetypes.Recipe recipe = archetypes.recipe(components, from, length);
        Table table = recipe.table();
        int row = table.nextRow();
        recipe.write(row, components, from, linker);
        for (int i = 0; table.watched && i < length; i++) {
            stamp(recipe.stores[i], row, true, 0);
        }
        long id = reserved == 0 ? slots.reserve(0) : reserved;
        table.commit((int) id);
        count++;
        return id;
    }

    private void write(Store store, int row, Object component, boolean isNew, int writer) {
        if (!store.type.isTag) {
            store.write(row, component);
        }
        stamp(store, row, isNew, writer);
    }

    private void stamp(Store store, int row, boolean isNew, int writer) {
        if (store.stamps != null) {
            if (isNew) {
                store.stamps.added(row, guard.now);
            } else {
                store.stamps.changed(row, guard.now | writer);
            }
        }
    }

    @Override
    public void despawn(Entity entity) {
        despawn(entity.index(), slotOf(entity));
    }

    void despawn(int index, long slot) {
        guard.restructure();
        if (hierarchy.isLinked(index)) {
            hierarchy.dismantle(index, destroyer);
        } else {
            destroy(index, slot);
        }
    }

    private void destroy(int index, long slot) {
        Table table = archetypes.at(slot);
        if (noticesRemovals) {
            for (Store store : table.stores) {
                notice(table, store, Slots.row(slot));
            }
        }
        table.moveOut(Slots.row(slot), table.exit);
        slots.free(index);
        count--;
    }

    private static void notice(Table table, Store store, int row) {
        List<BiConsumer<Entity, EntityComponent>> listeners = store.type.removalListeners;
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).accept(table.entity(row), store.read(row));
        }
    }

    @Override
    public void insert(Entity entity, EntityComponent... components) {
        if (components.length == 1) {
            put(slotOf(entity), writable(present(components)[0].getClass()), components[0], guard.writer);
        } else {
            insert(slotOf(entity), present(components), 0, components.length, guard.writer);
        }
    }

    void insert(long slot, Object[] components, int from, int length, int writer) {
        if (length == 1) {
            put(slot, writable(components[from].getClass()), components[from], writer);
            return;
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
            source.moveOut(row, new Edge(source, target));
            row = target.size - 1;
        }
        for (int i = from; i < from + length; i++) {
            ComponentType type = archetypes.type(components[i].getClass());
            write(Objects.requireNonNull(target.store(type)), row, components[i], source.store(type) == null, writer);
        }
    }

    private void put(long slot, ComponentType type, Object component, int writer) {
        Table source = archetypes.at(slot);
        Store store = source.store(type);
        if (store != null) {
            guard.write();
            write(store, Slots.row(slot), component, false, writer);
        } else {
            guard.restructure();
            Edge edge = archetypes.toggle(source, type);
            Table target = edge.into();
            write(Objects.requireNonNull(target.store(type)), target.nextRow(), component, true, 0);
            source.moveOut(Slots.row(slot), edge);
        }
    }

    private ComponentType writable(Class<?> component) {
        if (component == Parent.class) {
            throw Hierarchy.writtenDirectly();
        }
        return archetypes.type(component);
    }

    @Override
    public void remove(Entity entity, Class<? extends EntityComponent> type) {
        remove(slotOf(entity), type);
    }

    void remove(long slot, Class<?> component) {
        take(slot, writable(component));
    }

    private void take(long slot, ComponentType type) {
        guard.restructure();
        Table source = archetypes.at(slot);
        Store store = source.store(type);
        if (store != null) {
            Edge edge = archetypes.toggle(source, type);
            if (noticesRemovals) {
                notice(source, store, Slots.row(slot));
            }
            source.moveOut(Slots.row(slot), edge);
        }
    }

    @Override
    public <C extends EntityComponent> C get(Entity entity, Class<C> type) {
        guard.read();
        ComponentType component = archetypes.type(type);
        long slot = slots.find(entity.id());
        Store store = Slots.table(slot) == component.likelyTable ? component.likelyStore : search(entity, component);
        return type.cast(Objects.requireNonNull(store).read(Slots.row(slot)));
    }

    private Store search(Entity entity, ComponentType type) {
        Table table = archetypes.at(slotOf(entity));
        Store store = table.store(type);
        if (store == null) {
            throw lacks(entity, type.layout.type());
        }
        if (type.likelyStore == null || table.size > archetypes.byId(type.likelyTable).size) {
            type.likelyTable = table.id;
            type.likelyStore = store;
        }
        return store;
    }

    private NoSuchElementException lacks(Entity entity, Class<?> type) {
        return new NoSuchElementException("%s has no %s, only %s. Use find or has where it may be absent"
                .formatted(entity, type.getSimpleName(), archetypes.at(slotOf(entity))));
    }

    @Override
    public <C extends EntityComponent> Optional<C> find(Entity entity, Class<C> type) {
        return has(entity, type) ? Optional.of(get(entity, type)) : Optional.empty();
    }

    @Override
    public boolean has(Entity entity, Class<? extends EntityComponent> type) {
        guard.read();
        long slot = slots.find(entity.id());
        return Slots.isAlive(slot) && archetypes.at(slot).store(archetypes.type(type)) != null;
    }

    @Override
    public List<EntityComponent> components(Entity entity) {
        long slot = slotOf(entity);
        return Arrays.stream(archetypes.at(slot).stores)
                .map(store -> store.read(Slots.row(slot)))
                .toList();
    }

    @Override
    public boolean isAlive(Entity entity) {
        guard.read();
        return Slots.isAlive(slots.find(entity.id()));
    }

    private long slotOf(Entity entity) {
        guard.read();
        long slot = slots.find(entity.id());
        if (!Slots.isAlive(slot)) {
            throw new NoSuchElementException(slots.whyDead(entity));
        }
        return slot;
    }

    @Override
    public int count() {
        guard.read();
        return count;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> Query<R> query(Class<R> row) {
        guard.read();
        Query<?> known = queries.get(row);
        if (known == null) {
            Plan plan = linker.linkQuery(row, row, List.of());
            if (plan.shape().isWatching()) {
                throw new IllegalArgumentException(
                        "%1$s has an @Added or @Changed field, which is about a system's last run. Give a system a Query<%1$s> parameter"
                                .formatted(row.getSimpleName()));
            }
            known = TableQuery.of(new Selection(this, plan), false);
            queries.put(row, known);
        }
        return (Query<R>) known;
    }

    @Override
    public void setParent(Entity child, Entity parent) {
        long slot = slotOf(child);
        long unused = slotOf(parent);
        guard.restructure();
        if (hierarchy.isWithin(parent.index(), child.index())) {
            throw new IllegalArgumentException(
                    parent + " cannot be the parent of " + child + ", which would then be its own ancestor");
        }
        if (hierarchy.parent(child.index()) != parent.index()) {
            put(slot, archetypes.type(Parent.class), new Parent(parent), guard.writer);
            hierarchy.attach(child.index(), parent.index());
        }
    }

    @Override
    public void removeParent(Entity child) {
        take(slotOf(child), archetypes.type(Parent.class));
        hierarchy.detach(child.index());
    }

    @Override
    public Optional<Entity> parent(Entity child) {
        return find(child, Parent.class).map(Parent::entity);
    }

    @Override
    public List<Entity> children(Entity parent) {
        long unused = slotOf(parent);
        return IntStream.iterate(
                        hierarchy.firstChild(parent.index()), at -> at != Hierarchy.NONE, hierarchy::nextSibling)
                .mapToObj(index -> Entity.of(slots.id(index)))
                .toList();
    }

    @Override
    public long checksum() {
        return checksums().values().stream().mapToLong(Long::longValue).sum();
    }

    /** The terms of the checksum: one for each component type in use, by its name, and one for the entities. */
    public SortedMap<String, Long> checksums() {
        guard.read();
        return Checksum.of(this);
    }

    @Override
    public Snapshot snapshot() {
        guard.read();
        return new Snapshot(this);
    }

    @Override
    public void restore(Snapshot snapshot) {
        guard.restructure();
        commands.drop();
        snapshot.restoreInto(this);
    }
}
