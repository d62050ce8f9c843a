package dev.mainspring.world.snapshot;

import dev.mainspring.world.Parent;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.storage.Hierarchy;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A {@link Snapshot} in terms that do not depend on how a world packs them, for files. It shares the snapshot's arrays.
 *
 * @param generations for each slot, that of its entity or, if it is free, of its next one; 0 if it is retired
 * @param free the free slots, in the order in which they will be used
 * @param children the slots that have a {@link Parent}, with siblings in their order
 * @param watchers for each watching system, the last era whose changes it has seen
 */
@SuppressWarnings("ArrayRecordComponent") // never changed, and never compared
public record WorldImage(
        int[] generations,
        int[] free,
        int[] children,
        List<Archetype> archetypes,
        SortedMap<String, Integer> watchers,
        Map<String, Object> parts) {

    /**
     * @param slots of each row's entity
     */
    public record Archetype(int[] slots, List<Component> components) {}

    /**
     * @param arrays one for each leaf of its {@link Layout}
     * @param changes none, or three char arrays: the era in which each row was added, that in which it was last
     *     changed, and which of the watchers did that, from 1, or 0
     */
    public record Component(Class<?> type, List<Object> arrays, List<Object> changes) {}

    /** On any thread. */
    public static WorldImage of(Snapshot taken) {
        WorldSnapshot snapshot = (WorldSnapshot) taken;
        Eras eras = new Eras(snapshot);
        List<Archetype> archetypes = snapshot.tables.stream()
                .map(table -> new Archetype(
                        table.entities(),
                        table.stores().stream()
                                .map(store ->
                                        new Component(store.component(), store.arrays(), eras.changes(store.marks())))
                                .toList()))
                .toList();
        int[] generations = snapshot.slots.generations();
        IntStream.Builder children = IntStream.builder();
        Hierarchy hierarchy = snapshot.hierarchy;
        for (int slot = 0; slot < generations.length; slot++) {
            for (int at = hierarchy.firstChild(slot); at != Hierarchy.NONE; at = hierarchy.nextSibling(at)) {
                children.add(at);
            }
        }
        return new WorldImage(
                generations,
                snapshot.slots.freeOrder(),
                children.build().toArray(),
                archetypes,
                eras.watchers(),
                snapshot.parts);
    }

    /** Throws an {@link IllegalArgumentException} unless a world could be like this. It changes nothing. */
    public Snapshot toSnapshot(Storage world) {
        Slots.require(
                archetypes.size() + world.archetypes.tables.size() < Slots.MAX_TABLES - Slots.FIRST_TABLE,
                "it has too many archetypes");
        WorldSnapshot snapshot = new WorldSnapshot(Slots.of(generations, free), Eras.after(watchers));
        watchers.forEach((name, era) -> snapshot.seen.put(name, Eras.end(era)));
        snapshot.parts.putAll(parts);
        int[] writers = IntStream.concat(
                        IntStream.of(0),
                        watchers.keySet().stream()
                                .map(world.watches::get)
                                .mapToInt(watch -> watch == null ? 0 : watch.writer))
                .toArray();
        Set<Set<Class<?>>> signatures = new HashSet<>();
        for (Archetype archetype : archetypes) {
            Set<Class<?>> signature =
                    archetype.components.stream().map(Component::type).collect(Collectors.toSet());
            Slots.require(
                    signature.size() == archetype.components.size() && signatures.add(signature),
                    "an archetype or a component is there twice");
            int id = Slots.FIRST_TABLE + snapshot.tables.size();
            snapshot.slots.fill(archetype.slots, id);
            snapshot.tables.add(new TableImage(
                    id,
                    archetype.slots,
                    archetype.components.stream()
                            .sorted(Comparator.comparing(component -> component.type.getName()))
                            .map(component -> new TableImage.StoreImage(
                                    component.type,
                                    component.arrays,
                                    Eras.marks(component.changes, writers, watchers.size())))
                            .toList()));
        }
        long retired =
                Arrays.stream(generations).filter(generation -> generation == 0).count();
        Slots.require(
                snapshot.count() + free.length + retired == generations.length, "a slot is neither in use nor free");
        link(snapshot);
        return snapshot;
    }

    private void link(WorldSnapshot snapshot) {
        int[] parents = new int[children.length == 0 ? 0 : generations.length];
        Arrays.fill(parents, Hierarchy.NONE);
        int count = 0;
        for (Archetype archetype : archetypes) {
            for (Component component : archetype.components) {
                for (int row = 0; component.type == Parent.class && row < archetype.slots.length; row++) {
                    long parent = ((long[]) component.arrays.get(0))[row];
                    Slots.require(
                            count++ < children.length && Slots.isAlive(snapshot.slots.find(parent)),
                            "a parent is not alive");
                    parents[archetype.slots[row]] = (int) parent;
                }
            }
        }
        Slots.require(Ancestry.firstInLoop(parents) < 0, "an entity is its own ancestor");
        for (int child : children) {
            Slots.require(
                    child >= 0
                            && child < parents.length
                            && parents[child] != Hierarchy.NONE
                            && snapshot.hierarchy.parent(child) == Hierarchy.NONE,
                    "the children do not match their Parent components");
            snapshot.hierarchy.attach(child, parents[child]);
        }
    }
}
