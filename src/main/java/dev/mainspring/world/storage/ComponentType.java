package dev.mainspring.world.storage;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.schema.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A component as one world knows it. */
public final class ComponentType {

    final int id;
    public final Layout layout;
    public final String name;
    final List<BiConsumer<Entity, EntityComponent>> removalListeners = new ArrayList<>();
    boolean watched;

    /** The placement of this component by itself. */
    @Nullable
    Placement alone;

    /**
     * The largest table from which it has been read by id. Guessing the table lets the processor load the columns without
     * waiting for the entity's slot to come from memory, so that one read's cache misses overlap the next one's.
     */
    public int likelyTable = -1;

    public @Nullable Store likelyStore;

    ComponentType(int id, Layout layout) {
        this.id = id;
        this.layout = layout;
        name = layout.type().getName();
    }

    public String simpleName() {
        return layout.type().getSimpleName();
    }
}
