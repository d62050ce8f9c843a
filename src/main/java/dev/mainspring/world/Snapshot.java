package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The whole state of a simulation at one moment: entities with their ids and row order, free slots, the hierarchy, each
 * system's unseen changes and unread messages, the states and the tick number. It never changes, and any thread may
 * hold it.
 */
public final class Snapshot {

    /** State that a higher package keeps in snapshots. The world's owner calls both methods. */
    @Internal
    public interface Part {

        /** A value that never changes. */
        Object capture();

        void restore(Object captured);
    }

    final List<TableImage> tables = new ArrayList<>();
    final Slots slots;
    final Hierarchy hierarchy = new Hierarchy();
    final long now;

    /** For each watching system, the stamp up to which it has seen the changes. */
    final Map<String, Long> seen = new HashMap<>();

    final Map<String, Integer> writers = new HashMap<>();
    final Map<String, Object> parts = new HashMap<>();

    Snapshot(ArchetypeWorld world) {
        slots = world.slots.copy(world.commands.buffer.size > 0);
        hierarchy.copyFrom(world.hierarchy);
        now = world.guard.now;
        for (Table table : world.archetypes.tables) {
            if (table.size > 0) {
                tables.add(TableImage.of(table));
            }
        }
        world.watches.forEach((name, watch) -> seen.put(name, watch.until));
        world.watches.forEach((name, watch) -> writers.put(name, watch.writer));
        world.parts.forEach((name, part) -> parts.put(name, part.capture()));
    }

    /** For {@link WorldImage}, which fills in the rest. */
    Snapshot(Slots slots, long now) {
        this.slots = slots;
        this.now = now;
    }

    /** How many entities it holds. */
    public int count() {
        return tables.stream().mapToInt(table -> table.entities().length).sum();
    }

    void restoreInto(ArchetypeWorld world) {
        List<Table> targets =
                tables.stream().map(image -> image.tableIn(world.archetypes)).toList();
        world.archetypes.tables.forEach(table -> table.truncate(0));
        world.slots.restore(slots);
        for (int i = 0; i < targets.size(); i++) {
            tables.get(i).restoreInto(targets.get(i), world.slots);
        }
        world.edits.count = count();
        world.hierarchy.copyFrom(hierarchy);
        world.guard.now = now;
        world.watches.forEach((name, watch) -> watch.reset(seen.getOrDefault(name, now - 1)));
        world.parts.forEach((name, part) -> {
            Object captured = parts.get(name);
            if (captured != null) {
                part.restore(captured);
            }
        });
    }
}
