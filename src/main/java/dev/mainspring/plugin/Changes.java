package dev.mainspring.plugin;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Watch;

/**
 * Tells which rows of a {@link Chunk} were added or changed, as {@code @Added} and {@code @Changed} do for a query. What
 * it has yet to see is part of snapshots and saves, so create it in the module's constructor. From then on the world keeps
 * two marks for each row of the watched components.
 */
public final class Changes {

    private final Watch watch;

    private Changes(Watch watch) {
        this.watch = watch;
    }

    /**
     * @param name unique in the engine, and the same in every run
     */
    @SafeVarargs
    public static Changes of(World world, String name, Class<? extends EntityComponent>... components) {
        Storage storage = ((ArchetypeWorld) world).storage();
        storage.guard.read();
        for (Class<?> component : components) {
            storage.archetypes.watch(storage.archetypes.type(component), storage.guard.clock.now);
        }
        return new Changes(storage.watch(name));
    }

    /**
     * Call it first in each run of the system. The run sees what has changed since the previous call, except for what the
     * system itself marked in its previous run.
     */
    public void begin() {
        watch.begin();
    }

    /** False if no row of the chunk has changed, which takes no look at the rows. */
    public boolean mayHaveChanged(Chunk chunk, Class<? extends EntityComponent> component) {
        return watch.maySee(marks(chunk, component).lastChanged);
    }

    /** A component that was added counts as changed too. */
    public boolean isChanged(Chunk chunk, Class<? extends EntityComponent> component, int row) {
        return watch.sees(marks(chunk, component).changed[row]);
    }

    public boolean isAdded(Chunk chunk, Class<? extends EntityComponent> component, int row) {
        return watch.sees(marks(chunk, component).added[row]);
    }

    private static ChangeMarks marks(Chunk chunk, Class<?> component) {
        ChangeMarks marks = chunk.store(component).marks;
        if (marks == null) {
            throw new IllegalArgumentException(component.getSimpleName() + " is not watched. List it in Changes.of");
        }
        return marks;
    }
}
