package dev.mainspring.world.snapshot;

import dev.mainspring.world.Snapshot;
import dev.mainspring.world.schema.DeepCopy;
import dev.mainspring.world.storage.Hierarchy;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A {@link Snapshot}: copies of a world's slots and tables, and of the parts that higher packages add. */
public final class WorldSnapshot extends Snapshot {

    /** State that a higher package keeps in snapshots. The world's owner calls both methods. */
    public interface Part {

        /** A value that the part never changes. The snapshot copies the plain data in it, such as messages. */
        Object capture();

        void restore(Object captured);

        /** Adds the terms by which the part counts in the world's checksum. */
        default void addChecksums(Map<String, Long> sums) {}
    }

    final List<TableImage> tables = new ArrayList<>();
    final Slots slots;
    final Hierarchy hierarchy = new Hierarchy();
    final long now;

    /** For each watching system, the stamp up to which it has seen the changes. */
    final Map<String, Long> seen = new HashMap<>();

    final Map<String, Integer> writers = new HashMap<>();
    final Map<String, Object> parts = new HashMap<>();

    /**
     * @param anyReserved whether waiting commands may have reserved slots
     */
    public WorldSnapshot(Storage world, Map<String, Part> sources, boolean anyReserved, DeepCopy copier) {
        slots = world.slots.copy(anyReserved);
        hierarchy.copyFrom(world.hierarchy);
        now = world.guard.clock.now;

        for (Table table : world.archetypes.tables) {
            if (table.size > 0) {
                tables.add(TableImage.of(table, copier));
            }
        }
        world.watches.forEach((name, watch) -> seen.put(name, watch.until));
        world.watches.forEach((name, watch) -> writers.put(name, watch.writer));
        sources.forEach((name, part) -> parts.put(name, Objects.requireNonNull(copier.of(part.capture()))));
    }

    /** For {@link WorldImage}, which fills in the rest. */
    WorldSnapshot(Slots slots, long now) {
        this.slots = slots;
        this.now = now;
    }

    @Override
    public int count() {
        return tables.stream().mapToInt(table -> table.entities().length).sum();
    }

    public void restoreInto(Storage world, Map<String, Part> sources, DeepCopy copier) {
        List<Table> targets =
                tables.stream().map(image -> image.tableIn(world.archetypes)).toList();
        world.archetypes.tables.forEach(table -> table.truncate(0));
        world.slots.restore(slots);

        for (int i = 0; i < targets.size(); i++) {
            tables.get(i).restoreInto(targets.get(i), world.slots, copier);
        }
        world.edits.count = count();
        world.hierarchy.copyFrom(hierarchy);
        world.guard.clock.now = now;
        world.watches.forEach((name, watch) -> watch.reset(seen.getOrDefault(name, now - 1)));
        sources.forEach((name, part) -> {
            Object captured = copier.of(parts.get(name));
            if (captured != null) {
                part.restore(captured);
            }
        });
    }
}
