package dev.mainspring.world.runtime;

import dev.mainspring.world.Entity;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A world by its archetypes, for tools that browse it. */
public final class Census {

    /**
     * @param id stays the same for the life of the world
     */
    public record Archetype(int id, List<String> components, int entities) {}

    private final ArchetypeWorld world;

    public Census(ArchetypeWorld world) {
        this.world = world;
    }

    /** From any thread: how many entities were alive a moment ago. */
    public int entities() {
        return world.edits.count;
    }

    /** Those that have entities, oldest first. For the world's owner, as are the rest. */
    public List<Archetype> archetypes() {
        return IntStream.range(0, tables().size())
                .filter(id -> tables().get(id).size > 0)
                .mapToObj(this::describe)
                .toList();
    }

    public Optional<Archetype> archetype(int id) {
        return id >= 0 && id < tables().size() ? Optional.of(describe(id)) : Optional.empty();
    }

    public List<Entity> page(Archetype archetype, int offset, int limit) {
        Table table = tables().get(archetype.id);
        return IntStream.range(offset, (int) Math.min(table.size, (long) offset + limit))
                .mapToObj(table::entity)
                .toList();
    }

    private Archetype describe(int id) {
        Table table = tables().get(id);
        return new Archetype(
                id, table.types().stream().map(ComponentType::simpleName).toList(), table.size);
    }

    private List<Table> tables() {
        world.guard.read();
        return world.archetypes.tables;
    }
}
