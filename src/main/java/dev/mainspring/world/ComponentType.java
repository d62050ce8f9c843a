package dev.mainspring.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A component as one world knows it. */
final class ComponentType {

    final int id;
    final Layout layout;
    final String name;
    final boolean isTag;
    final List<BiConsumer<Entity, EntityComponent>> removalListeners = new ArrayList<>();
    boolean watched;

    ComponentType(int id, Layout layout) {
        this.id = id;
        this.layout = layout;
        name = layout.type().getName();
        isTag = layout.leaves().isEmpty();
    }

    String simpleName() {
        return layout.type().getSimpleName();
    }
}
