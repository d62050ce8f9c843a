package dev.mainspring.world.storage;

import dev.mainspring.world.Parent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way out of a table: into another one, or out of the world. */
final class Edge {
    final Table source;
    final @Nullable Table target;

    /** For each store of the source, that of the same component in the target. */
    final @Nullable Store[] twins;

    /** If the tables differ in one component, its store in the one that has it. */
    private final @Nullable Store toggled;

    // That component, as the one or the other. Otherwise void, which no caller asks for.
    final Class<?> adds;
    final Class<?> removes;

    final int sourceId;
    final int targetId;

    Edge(Table source, @Nullable Table target, @Nullable ComponentType toggle) {
        this.source = source;
        this.target = target;
        sourceId = source.id;
        targetId = target == null ? -1 : target.id;
        twins = new Store[source.stores.length];
        for (int i = 0; target != null && i < twins.length; i++) {
            twins[i] = target.store(source.stores[i].type);
        }
        Store lost = toggle == null ? null : source.store(toggle);
        Store gained = toggle == null ? null : into().store(toggle);
        toggled = lost == null ? gained : lost;
        adds = writable(gained);
        removes = writable(lost);
    }

    private static Class<?> writable(@Nullable Store store) {
        return store == null || store.type.layout.type() == Parent.class ? void.class : store.type.layout.type();
    }

    Table into() {
        return Objects.requireNonNull(target);
    }

    Store toggled() {
        return Objects.requireNonNull(toggled);
    }
}
