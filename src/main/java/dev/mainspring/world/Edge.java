package dev.mainspring.world;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way out of a table: into another one, or out of the world. */
final class Edge {

    final @Nullable Table target;

    /** For each store of the source, that of the same component in the target. */
    final @Nullable Store[] twins;

    Edge(Table source, @Nullable Table target) {
        this.target = target;
        twins = new Store[source.stores.length];
        for (int i = 0; target != null && i < twins.length; i++) {
            twins[i] = target.store(source.stores[i].type);
        }
    }

    Table into() {
        return Objects.requireNonNull(target);
    }
}
