package dev.mainspring.world.storage;

import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The component types that one call of {@code spawn}, {@code insert} or {@code remove} names, in the order of the call.
 * It belongs to no world. Any thread may use it.
 */
public final class Bundle {
    private final Bundles registry;
    private final Map<Class<?>, Bundle> longer = new ConcurrentHashMap<>(2);

    /** Stores without columns, which check values and pack them into commands. */
    private final Store[] packers;

    private final Class<?>[] classes;
    private final @Nullable Class<?> repeated;

    public final int id;
    public final List<Layout> layouts;

    /** How many columns its components have in all. */
    public final int columns;

    public final boolean hasReferences;

    Bundle(Bundles registry, int id, List<Layout> layouts, StorageCode code) {
        this.registry = registry;
        this.id = id;
        this.layouts = layouts;
        packers = layouts.stream().map(code::newStore).toArray(Store[]::new);
        classes = layouts.stream().map(Layout::type).toArray(Class<?>[]::new);
        Set<Class<?>> seen = new HashSet<>();
        repeated = Arrays.stream(classes)
                .filter(type -> !seen.add(type))
                .findFirst()
                .orElse(null);
        List<ColumnSpec> all =
                layouts.stream().flatMap(layout -> layout.columns().stream()).toList();
        columns = all.size();
        hasReferences = all.stream().anyMatch(column -> column.encoding() == ColumnSpec.Encoding.REFERENCE);
    }

    /** This bundle with one more type. Throws, with the cure, unless that is a component that users may write. */
    public Bundle with(Class<?> component) {
        Bundle known = longer.get(component);
        if (known != null) {
            return known;
        }
        Layout.requireWritable(component);
        List<Layout> more =
                Stream.concat(layouts.stream(), Stream.of(Layout.of(component))).toList();
        return longer.computeIfAbsent(component, type -> registry.add(more));
    }

    /** Whether the components are of its types, in its order. */
    public boolean fits(@Nullable Object[] components) {
        if (components.length != classes.length) {
            return false;
        }
        for (int i = 0; i < classes.length; i++) {
            Object component = components[i];
            if (component == null || component.getClass() != classes[i]) {
                return false;
            }
        }
        return true;
    }

    public boolean canSpawn() {
        return repeated == null;
    }

    public void requireSpawnable() {
        if (repeated != null) {
            throw new IllegalArgumentException("spawn was given %s twice, but an entity has one component of a type"
                    .formatted(repeated.getSimpleName()));
        }
    }

    /** Throws if the component at that position could not be written. */
    public void check(int position, Object component) {
        packers[position].check(component);
    }

    public void check(Object[] components) {
        for (int i = 0; i < packers.length; i++) {
            check(i, components[i]);
        }
    }

    /** Writes checked components into a command: each column's value takes one index, in one of the two arrays. */
    public void pack(Object[] components, long[] words, @Nullable Object[] references, int at) {
        for (int i = 0; i < packers.length; i++) {
            at = packers[i].pack(components[i], words, references, at);
        }
    }
}
