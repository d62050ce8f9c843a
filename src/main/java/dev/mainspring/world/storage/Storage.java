package dev.mainspring.world.storage;

import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Everything that one world holds. */
public final class Storage {
    public final Slots slots = new Slots();
    public final Guard guard = new Guard(new BatchedMove(slots));
    public final Hierarchy hierarchy = new Hierarchy();
    public final Map<String, Watch> watches = new HashMap<>();
    public final Archetypes archetypes;
    public final Edits edits;
    public final Bundles bundles;

    public Storage(StorageCode code) {
        bundles = code.bundles();
        archetypes = new Archetypes(code, slots);
        edits = new Edits(guard, slots, archetypes, hierarchy);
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

    public boolean isAlive(long id) {
        return Slots.isAlive(slots.find(id));
    }

    /** False for a dead entity. */
    public boolean has(long id, Class<?> component) {
        long slot = slots.find(id);
        return Slots.isAlive(slot) && archetypes.at(slot).store(archetypes.type(component)) != null;
    }

    /** Links two live entities. */
    public void setParent(Entity child, Entity parent) {
        guard.restructure();
        if (hierarchy.isWithin(parent.index(), child.index())) {
            throw ownAncestor(child, parent);
        }
        if (hierarchy.parent(child.index()) != parent.index()) {
            edits.putParent(child.id(), new Parent(parent));
            hierarchy.attach(child.index(), parent.index());
        }
    }

    public static IllegalArgumentException ownAncestor(Entity child, Entity parent) {
        return new IllegalArgumentException(
                parent + " cannot be the parent of " + child + ", which would then be its own ancestor");
    }

    /** Between ticks, now and then: gives back the memory that has not been needed since the last time. */
    public void trim() {
        trimTables(false);
        guard.batch.trim();
        slots.trim();
        hierarchy.trim();
        archetypes.capacity.peak = 0;
    }

    /** Between any two ticks. It does nothing unless most of the tables' room lies unused. */
    public void trimIfWasteful() {
        if (archetypes.capacity.isWasteful(edits.count, archetypes.tables.size())) {
            trimTables(true);
        }
    }

    private void trimTables(boolean pressed) {
        guard.restructure();
        archetypes.tables.forEach(table -> table.trim(pressed));
    }

    /** Returns false for a dead entity. */
    public boolean removeParent(Entity child) {
        boolean alive = edits.take(child.id(), archetypes.type(Parent.class));
        if (alive) {
            hierarchy.detach(child.index());
        }
        return alive;
    }
}
