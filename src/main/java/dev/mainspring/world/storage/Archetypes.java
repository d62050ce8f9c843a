package dev.mainspring.world.storage;

import dev.mainspring.world.schema.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world's component types and tables. Both only ever grow in number. */
public final class Archetypes {

    /** Where a list of components, in the order given to {@code spawn}, is written. */
    final class Recipe {
        private final IdentityHashMap<Class<?>, Recipe> longer = new IdentityHashMap<>(2);
        private final Class<?>[] classes;
        private @Nullable Table table;
        private int uses;
        Store[] stores = {};
        private @Nullable RowCode code;

        private Recipe(Class<?>[] classes) {
            this.classes = classes;
        }

        /** Writes the table's next row, if this is much used and the components are its own. */
        boolean tryWrite(Object[] components, int from, int count) {
            return code != null && code.write(table().nextRow(), components, from, count);
        }

        private void write(Object[] components, int from) {
            if (!tryWrite(components, from, stores.length)) {
                int row = table().nextRow();
                for (int i = 0; i < stores.length; i++) {
                    stores[i].write(row, components[from + i]);
                }
                code = ++uses >= RowCode.HOT ? RowCode.of(stores, generator) : null;
            }
        }

        Table table() {
            return Objects.requireNonNull(table);
        }
    }

    private static final Comparator<ComponentType> BY_NAME = Comparator.comparing(type -> type.name);

    private final StorageCode generator;
    private final Slots slots;
    private final IdentityHashMap<Class<?>, ComponentType> types = new IdentityHashMap<>();
    private final Map<List<ComponentType>, Table> bySignature = new HashMap<>();
    private final List<Consumer<Table>> observers = new ArrayList<>();
    private final Recipe emptyRecipe = new Recipe(new Class<?>[0]);
    private Recipe lastRecipe;

    // A loop that asks for one type finds it here, with no hashing, so that the JIT can hoist the look-up.
    private Class<?>[] classes = {void.class};
    private ComponentType[] byTypeId = {};
    private int lastType;

    private Table[] byId = new Table[16];
    public final List<Table> tables = new ArrayList<>();

    Archetypes(StorageCode generator, Slots slots) {
        this.generator = generator;
        this.slots = slots;
        lastRecipe = resolve(emptyRecipe);
    }

    public ComponentType type(Class<?> component) {
        if (classes[lastType] == component) {
            return byTypeId[lastType];
        }
        ComponentType type = types.get(component);
        type = type != null ? type : register(component);
        lastType = type.id;
        return type;
    }

    private ComponentType register(Class<?> component) {
        ComponentType type = new ComponentType(types.size(), Layout.of(component));
        types.put(component, type);
        classes = Arrays.copyOf(classes, type.id + 1);
        classes[type.id] = component;
        byTypeId = Arrays.copyOf(byTypeId, type.id + 1);
        byTypeId[type.id] = type;
        return type;
    }

    /** The table of a live entity's slot. */
    public Table at(long slot) {
        return byId[Slots.table(slot)];
    }

    public Table byId(int id) {
        return byId[id];
    }

    /** Tells the observer of every table, now and later. */
    public void observe(Consumer<Table> observer) {
        observers.add(observer);
        tables.forEach(observer);
    }

    /** Starts to keep change marks for a component. What exists already counts as added now. */
    public void watch(ComponentType type, long now) {
        type.watched = true;
        for (Table table : tables) {
            Store store = table.store(type);
            if (store != null && store.marks == null) {
                ChangeMarks marks = new ChangeMarks(table.entities.length);
                IntStream.range(0, table.size).forEach(row -> marks.added(row, now));
                store.marks = marks;
                table.watched = true;
            }
        }
    }

    public Table table(Collection<ComponentType> components) {
        List<ComponentType> signature = components.stream().sorted(BY_NAME).toList();
        Table table = bySignature.get(signature);
        if (table == null) {
            int id = Slots.FIRST_TABLE + tables.size();
            if (id == Slots.MAX_TABLES) {
                throw new IllegalStateException("The world has " + tables.size() + " archetypes, the most that it can"
                        + " hold. Keep flags that combine freely in the fields of one component, not as tags");
            }
            table = new Table(id, signature, slots, generator);
            byId = id < byId.length ? byId : Arrays.copyOf(byId, id * 2);
            byId[id] = table;
            bySignature.put(signature, table);
            tables.add(table);
            for (Consumer<Table> observer : observers) {
                observer.accept(table);
            }
        }
        return table;
    }

    /** The way to the table with the component if {@code from} lacks it, and without it otherwise. */
    Edge toggle(Table from, ComponentType type) {
        Edge known = type.id < from.edges.length ? from.edges[type.id] : null;
        return known != null ? known : connect(from, type);
    }

    private Edge connect(Table from, ComponentType type) {
        List<ComponentType> components = new ArrayList<>(from.types());
        if (!components.remove(type)) {
            components.add(type);
        }
        Edge edge = new Edge(from, table(components), type);
        from.edges = Arrays.copyOf(from.edges, Math.max(from.edges.length, type.id + 1));
        from.edges[type.id] = edge;
        return edge;
    }

    /** Writes the components to the next row of their table, which the recipe names. */
    Recipe write(Object[] components, int from, int count) {
        if (!lastRecipe.tryWrite(components, from, count)) {
            lastRecipe = findRecipe(components, from, count);
            lastRecipe.write(components, from);
        }
        return lastRecipe;
    }

    private Recipe findRecipe(Object[] components, int from, int count) {
        Recipe recipe = emptyRecipe;
        for (int i = 0; i < count; i++) {
            Class<?> component = Edits.present(components[from + i]).getClass();
            Recipe next = recipe.longer.get(component);
            if (next == null) {
                Class<?>[] classes = Arrays.copyOf(recipe.classes, i + 1);
                classes[i] = component;
                next = new Recipe(classes);
                recipe.longer.put(component, next);
            }
            recipe = next;
        }
        return recipe.table == null ? resolve(recipe) : recipe;
    }

    private Recipe resolve(Recipe recipe) {
        Set<ComponentType> components = new LinkedHashSet<>();
        for (Class<?> component : recipe.classes) {
            Layout.requireWritable(component);
            if (!components.add(type(component))) {
                throw new IllegalArgumentException("spawn was given %s twice, but an entity has one component of a type"
                        .formatted(component.getSimpleName()));
            }
        }
        Table table = table(components);
        recipe.stores = components.stream().map(table::store).toArray(Store[]::new);
        recipe.table = table;
        return recipe;
    }
}
