package dev.mainspring.physics.plugin;

import dev.mainspring.plugin.Changes;
import dev.mainspring.plugin.Chunk;
import dev.mainspring.world.EntityComponent;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** Finds the entities that have entered a chunk, left it, or been changed in it. A chunk at rest takes no look at its rows. */
final class ChunkWatch {

    private final Chunk chunk;
    private final List<Class<? extends EntityComponent>> components;

    /** As of the last look. */
    private long[] ids = new long[0];

    private int size;
    private long removals;

    ChunkWatch(Chunk chunk, List<Class<? extends EntityComponent>> watched) {
        this.chunk = chunk;
        components = watched.stream().filter(chunk::has).toList();
    }

    /**
     * May give an entity more than once.
     *
     * @param everything whether to give every entity, since the change marks cannot be trusted after a restore
     */
    void look(Changes changes, boolean everything, LongConsumer changed) {
        int now = chunk.size();
        if (ids.length < now) {
            ids = Arrays.copyOf(ids, now + now / 2);
        }
        for (int row = everything || removals != chunk.removals() ? 0 : size; row < Math.max(size, now); row++) {
            long before = row < size ? ids[row] : 0, id = row < now ? chunk.id(row) : 0;
            if (before != 0 && before != id) {
                changed.accept(before);
            }
            if (id != 0 && (before != id || everything)) {
                changed.accept(id);
            }
            ids[row] = id;
        }
        size = now;
        removals = chunk.removals();
        for (int i = 0; !everything && i < components.size(); i++) {
            Class<? extends EntityComponent> component = components.get(i);
            for (int row = changes.mayHaveChanged(chunk, component) ? 0 : size; row < size; row++) {
                if (changes.isChanged(chunk, component, row)) {
                    changed.accept(ids[row]);
                }
            }
        }
    }
}
