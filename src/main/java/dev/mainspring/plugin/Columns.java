package dev.mainspring.plugin;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arrays in which a world keeps its components, for code that reads or writes them in bulk. Entities with the same
 * set of components share a {@link Chunk}, in which each has a row. Nothing here allocates after the first use.
 *
 * <p>Create it once and keep it. Only the world's owner may call {@link #count}. Workers may read chunks after that.
 */
public final class Columns {

    private static final Comparator<Chunk> ORDER = Comparator.comparing(chunk -> chunk.table, Table.ORDER);

    private final Storage world;
    private final List<Chunk> chunks = new ArrayList<>();
    private @Nullable Chunk[] byTable = new Chunk[0];

    private Columns(Storage world, List<ComponentType> required) {
        this.world = world;
        world.archetypes.observe(table -> {
            if (required.stream().allMatch(type -> table.store(type) != null)) {
                add(table);
            }
        });
    }

    /** The chunks, now and later, of the entities that have all of these components. */
    @SafeVarargs
    public static Columns of(World world, Class<? extends EntityComponent>... components) {
        Storage storage = ((ArchetypeWorld) world).storage();
        storage.guard.read();
        List<ComponentType> required = new ArrayList<>();
        for (Class<?> component : components) {
            required.add(storage.archetypes.type(component));
        }
        return new Columns(storage, required);
    }

    private void add(Table table) {
        Chunk chunk = new Chunk(world.guard, table, chunks.size());
        chunks.add(~Collections.binarySearch(chunks, chunk, ORDER), chunk);
        byTable = table.id < byTable.length ? byTable : Arrays.copyOf(byTable, table.id * 2 + 1);
        byTable[table.id] = chunk;
    }

    /** The number of chunks, some of which may be empty. Call it before using any chunk: it brings them up to date. */
    public int count() {
        world.guard.read();
        return chunks.size();
    }

    /** Chunks come in the order of a query's rows, which is the same in every run. A new chunk may land at any place. */
    public Chunk get(int position) {
        return chunks.get(position);
    }

    /** The chunk of the entity with this {@code Entity.id()}, or null if that is dead or lacks a component. */
    public @Nullable Chunk chunkOf(long entity) {
        long slot = world.slots.find(entity);
        return Slots.isAlive(slot) && Slots.table(slot) < byTable.length ? byTable[Slots.table(slot)] : null;
    }

    /** The entity's row, if {@link #chunkOf} has found its chunk. */
    public int rowOf(long entity) {
        return Slots.row(world.slots.find(entity));
    }
}
