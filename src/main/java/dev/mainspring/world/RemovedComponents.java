package dev.mainspring.world;

import java.util.function.BiConsumer;

/** Who lost a component, or was despawned with it, since this system last asked. */
public interface RemovedComponents<C extends EntityComponent> {

    /** Gives each such entity once, in order, with the value that it had. */
    void forEach(BiConsumer<? super Entity, ? super C> action);
}
