package dev.mainspring.world.runtime;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Parent;
import dev.mainspring.world.Query;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import dev.mainspring.world.command.CommandQueue;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.schema.Conversions;
import dev.mainspring.world.schema.DeepCopy;
import dev.mainspring.world.snapshot.Checksum;
import dev.mainspring.world.snapshot.WorldSnapshot;
import dev.mainspring.world.storage.Archetypes;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Edits;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Hierarchy;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The {@link World}, with the seams through which higher packages drive it. */
public final class ArchetypeWorld implements World {

    final Storage storage;
    final Guard guard;
    final Archetypes archetypes;
    final Edits edits;
    private final Slots slots;
    private final Hierarchy hierarchy;
    private final CommandQueue commands;
    private final Map<String, WorldSnapshot.Part> parts = new LinkedHashMap<>();
    private final Linker linker;
    private final Conversions conversions;
    private final Map<Class<?>, Query<?>> queries = new HashMap<>();

    public ArchetypeWorld(Linker linker) {
        this(linker, Conversions.NONE);
    }

    public ArchetypeWorld(Linker linker, Conversions conversions) {
        this.conversions = conversions;
        this.linker = linker;
        storage = new Storage(linker.code());
        guard = storage.guard;
        archetypes = storage.archetypes;
        edits = storage.edits;
        slots = storage.slots;
        hierarchy = storage.hierarchy;
        commands = new CommandQueue(storage, linker.code()::openIterators);
    }

    public Storage storage() {
        return storage;
    }

    /**
     * Between ticks: gives back memory.
     *
     * @param thorough whether to give back all that has not been needed since the last thorough call
     */
    public void trim(boolean thorough) {
        storage.trimIfWasteful();
        if (thorough) {
            storage.trim();
            commands.trim();
        }
    }

    public Linker linker() {
        return linker;
    }

    public Conversions conversions() {
        return conversions;
    }

    public DeepCopy copier() {
        return new DeepCopy(conversions);
    }

    public Guard guard() {
        return guard;
    }

    public CommandQueue commands() {
        return commands;
    }

    /** Tells the listener of each entity that loses the component. The listener must not touch the world. */
    public void onRemoved(Class<?> component, BiConsumer<Entity, EntityComponent> listener) {
        edits.onRemoved(component, listener);
    }

    /** Adds state from a higher package to every snapshot. Parts are restored in the order of these calls. */
    public void addPart(String name, WorldSnapshot.Part part) {
        parts.put(name, part);
    }

    /** The ids that the next spawns will get, if nothing is despawned meanwhile. */
    public long[] upcomingIds(int count) {
        return slots.upcoming(count);
    }

    @Override
    public Entity spawn(EntityComponent... components) {
        return new Entity(edits.spawnWith(components));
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
                        ? edits.insertOne(entity.id(), components[0])
                        : edits.insertAll(entity.id(), components),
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
        return storage.has(entity.id(), type);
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
            if (plan.signature().isWatching()) {
                throw new IllegalArgumentException(
                        "%1$s has an @Added or @Changed field, which is about a system's last run. Give a system a Query<%1$s> parameter"
                                .formatted(row.getSimpleName()));
            }
            known = TableQuery.of(new Selection(storage, plan), commands, false);
            queries.put(row, known);
        }
        return (Query<R>) known;
    }

    @Override
    public void setParent(Entity child, Entity parent) {
        requireAlive(isAlive(child), child);
        requireAlive(isAlive(parent), parent);
        storage.setParent(child, parent);
    }

    @Override
    public void removeParent(Entity child) {
        guard.requireOwner();
        requireAlive(storage.removeParent(child), child);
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

    /** The terms of the checksum: one for each component type in use, by its name, one for the entities, and those of the parts. */
    public SortedMap<String, Long> checksums() {
        guard.read();
        SortedMap<String, Long> sums = Checksum.of(storage, conversions);
        parts.values().forEach(part -> part.addChecksums(sums));
        return sums;
    }

    @Override
    public Snapshot snapshot() {
        guard.read();
        return new WorldSnapshot(storage, parts, !commands.isEmpty(), copier());
    }

    @Override
    public void restore(Snapshot snapshot) {
        guard.restructure();
        commands.drop();
        ((WorldSnapshot) snapshot).restoreInto(storage, parts, copier());
    }
}
