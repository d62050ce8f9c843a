package dev.mainspring.world.storage;

import dev.mainspring.world.schema.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world's component types and tables. Both only ever grow in number. */
public final class Archetypes {

    private static final Comparator<ComponentType> BY_NAME = Comparator.comparing(type -> type.name);

    private final StorageCode generator;
    private final Slots slots;
    private final IdentityHashMap<Class<?>, ComponentType> types = new IdentityHashMap<>();
    private final Map<List<ComponentType>, Table> bySignature = new HashMap<>();
    private final List<Consumer<Table>> observers = new ArrayList<>();
    private @Nullable Placement[] placements = {};

    // A loop that asks for one type finds it here, with no hashing, so that the JIT can hoist the look-up.
    private Class<?>[] classes = {void.class};
    private ComponentType[] byTypeId = {};
    private int lastType;

    final Capacity capacity = new Capacity();
    private Table[] byId = new Table[16];
    public final List<Table> tables = new ArrayList<>();

    Archetypes(StorageCode generator, Slots slots) {
        this.generator = generator;
        this.slots = slots;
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
            table = new Table(id, signature, slots, generator, capacity);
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

    /** The bundle of that id, in this world. */
    public Placement placement(int bundle) {
        Placement known = bundle < placements.length ? placements[bundle] : null;
        return known != null ? known : place(generator.bundles().byId(bundle));
    }

    Placement placement(Object[] components) {
        return placement(generator.bundles().of(components).id);
    }

    /** For one component. Throws unless users may write it. */
    Placement placement(Class<?> component) {
        ComponentType type = type(component);
        if (type.alone == null) {
            type.alone = placement(generator.bundles().empty.with(component).id);
        }
        return type.alone;
    }

    private Placement place(Bundle bundle) {
        Placement placement = new Placement(
                bundle,
                bundle.layouts.stream().map(layout -> type(layout.type())).toArray(ComponentType[]::new));
        placements = bundle.id < placements.length ? placements : Arrays.copyOf(placements, bundle.id * 2 + 1);
        placements[bundle.id] = placement;
        return placement;
    }

    /** The table in which the placement's components are spawned. */
    Table home(Placement placement) {
        if (placement.home == null) {
            placement.bundle.requireSpawnable();
            placement.home = table(List.of(placement.types));
        }
        return placement.home;
    }

    /** Notes a spawn of real records, and gives the placement code of its own once there have been many. */
    void warm(Placement placement) {
        if (placement.code == null && ++placement.spawns >= RowCode.HOT) {
            placement.code = RowCode.of(placement.stores, generator);
        }
    }
}
