package dev.mainspring.world.runtime;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.World;
import dev.mainspring.world.storage.ComponentType;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The raw columns of the tables that have one component, for engine code that copies them in bulk. Read only. */
public final class ColumnView {

    /** One table. Its arrays may be longer than its size, and last until the next structural change. */
    public final class Archetype {

        private final Table table;

        private Archetype(Table table) {
            this.table = table;
        }

        public int size() {
            return table.size;
        }

        /** Each row's {@link Entity#index()}. */
        public int[] indexes() {
            return table.entities;
        }

        /** While this stays the same, every row keeps its entity, and new ones come only at the end. */
        public long removals() {
            return table.removals;
        }

        public long id(int row) {
            return table.id(row);
        }

        public boolean has(Class<? extends EntityComponent> component) {
            return store(component) != null;
        }

        /** An array for each {@link ColumnSpec} of a component that the table has. */
        public Object[] columns(Class<? extends EntityComponent> component) {
            Store store = store(component);
            if (store == null) {
                throw new IllegalArgumentException(table + " has no " + component.getSimpleName());
            }
            return store.arrays;
        }

        private @Nullable Store store(Class<? extends EntityComponent> component) {
            return table.store(world.archetypes.type(component));
        }
    }

    private final ArchetypeWorld world;
    private final List<Archetype> archetypes = new ArrayList<>();

    public ColumnView(World world, Class<? extends EntityComponent> component) {
        this.world = (ArchetypeWorld) world;
        ComponentType type = this.world.archetypes.type(component);
        this.world.archetypes.observe(table -> {
            if (table.store(type) != null) {
                archetypes.add(new Archetype(table));
            }
        });
    }

    /** Only ever grows, at the end. Ask for it before reading any table, which it brings up to date. */
    public int count() {
        world.guard.read();
        return archetypes.size();
    }

    public Archetype get(int number) {
        return archetypes.get(number);
    }
}
