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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@link World}, with the seams through which higher packages drive it. */
@Internal
public final class ArchetypeWorld implements World {

    final Slots slots = new Slots();
    final Guard guard = new Guard(new Migration(slots));
    final Hierarchy hierarchy = new Hierarchy();
    final CommandQueue commands = new CommandQueue(this, guard);
    final Map<String, Watch> watches = new HashMap<>();
    final Map<String, Snapshot.Part> parts = new LinkedHashMap<>();
    final Archetypes archetypes;
    final Edits edits;

    private final Linker linker;
    private final Map<Class<?>, Query<?>> queries = new HashMap<>();

    public ArchetypeWorld(Linker linker) {
        this.linker = linker;
        archetypes = new Archetypes(linker, slots);
        edits = new Edits(guard, slots, archetypes, hierarchy);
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
        edits.onRemoved(component, listener);
    }

    /** Adds state from a higher package to every snapshot. Parts are restored in the order of these calls. */
    public void addPart(String name, Snapshot.Part part) {
        parts.put(name, part);
    }

    /** The ids that the next spawns will get, if nothing is despawned meanwhile. */
    public long[] upcomingIds(int count) {
        return slots.upcoming(count);
    }

    static Object present(@Nullable Object component) {
        return Objects.requireNonNull(component, "A component is null");
    }

    static Object[] present(@Nullable EntityComponent[] components) {
        for (EntityComponent component : components) {
            Object unused = present(component);
        }
        return components;
    }

    @Override
    public Entity spawn(EntityComponent... components) {
        return new Entity(edits.spawn(Entity.NONE.id(), components, 0, components.length));
    }

    @Override
    public void despawn(Entity entity) {
        guard.requireOwner();
        requireAlive(edits.despawn(entity.id()), entity);
    }

    @Override
    public void insert(Entity entity, EntityComponent... components) {
        guard.requireOwner();
        requireAlive(
                components.length == 1
                        ? edits.insert(entity.id(), present(components[0]), guard.writer)
                        : edits.insertAll(entity.id(), present(components), 0, components.length, guard.writer),
                entity);
    }

    @Override
    public void remove(Entity entity, Class<? extends EntityComponent> type) {
        guard.requireOwner();
        requireAlive(edits.remove(entity.id(), type), entity);
    }

    private void requireAlive(boolean alive, Entity entity) {
        if (!alive) {
            throw new NoSuchElementException(slots.whyDead(entity));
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
        guard.requireOwner();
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
        guard.requireOwner();
        return Slots.isAlive(slots.find(entity.id()));
    }

    private long slotOf(Entity entity) {
        guard.read();
        long slot = slots.find(entity.id());
        requireAlive(Slots.isAlive(slot), entity);
        return slot;
    }

    @Override
    public int count() {
        guard.requireOwner();
        return edits.count;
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
        requireAlive(isAlive(child), child);
        requireAlive(isAlive(parent), parent);
        guard.restructure();
        if (hierarchy.isWithin(parent.index(), child.index())) {
            throw new IllegalArgumentException(
                    parent + " cannot be the parent of " + child + ", which would then be its own ancestor");
        }
        if (hierarchy.parent(child.index()) != parent.index()) {
            edits.put(child.id(), archetypes.type(Parent.class), new Parent(parent), guard.writer);
            hierarchy.attach(child.index(), parent.index());
        }
    }

    @Override
    public void removeParent(Entity child) {
        guard.requireOwner();
        requireAlive(edits.take(child.id(), archetypes.type(Parent.class)), child);
        hierarchy.detach(child.index());
    }

    @Override
    public Optional<Entity> parent(Entity child) {
        return find(child, Parent.class).map(Parent::entity);
    }

    @Override
    public List<Entity> children(Entity parent) {
        requireAlive(isAlive(parent), parent);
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
