package dev.mainspring.world.schema;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A new array, collection or map that can take the place of another once it is filled. It keeps the original's order,
 * and fits any field that the original fits.
 *
 * @param value takes the original's place
 * @param storage the value itself, or the collection behind it if the value is an unmodifiable view
 */
@SuppressWarnings("unchecked") // a copy gets the elements that its original had
record EmptyCopy(Object value, Object storage) {

    /** The beginnings of the names of the JDK's collections that cannot change, not even through another reference. */
    private static final List<String> IMMUTABLE = List.of(
            "java.util.ImmutableCollections$",
            "java.util.Collections$Empty",
            "java.util.Collections$Singleton",
            "java.util.Collections$CopiesList");

    /** How to make an empty container like one of a given class. It gives null if the container needs no copy. */
    private static final ClassValue<Function<Object, @Nullable Object>> FACTORIES = new ClassValue<>() {
        @Override
        protected Function<Object, @Nullable Object> computeValue(Class<?> type) {
            if (IMMUTABLE.stream().anyMatch(type.getName()::startsWith)) {
                return original -> null;
            }
            // A hash table of another capacity would have another order
            if (type == HashSet.class || type == HashMap.class) {
                return EmptyCopy::standard;
            }
            Function<Object, @Nullable Object> otherwise = isOfTheJdk(type) ? EmptyCopy::standard : original -> null;
            return Stream.of(type.getConstructors())
                    .filter(constructor -> constructor.getParameterCount() == 0 && constructor.trySetAccessible())
                    .findFirst()
                    .<Function<Object, @Nullable Object>>map(
                            constructor -> original -> construct(constructor, original))
                    .orElse(otherwise);
        }
    };

    /**
     * Null unless the value is a container that may change. A library's collection that cannot be created and filled
     * counts as immutable, since nothing else could take its place.
     */
    static @Nullable EmptyCopy ofMutable(Object original, PlainKind kind) {
        Object storage = switch (kind) {
            case ARRAY -> Array.newInstance(original.getClass().getComponentType(), Array.getLength(original));
            case LIST, QUEUE, SET, MAP -> FACTORIES.get(original.getClass()).apply(original);
            default -> null;
        };
        if (storage == null) {
            return null;
        }
        boolean isView = original.getClass().getName().startsWith("java.util.Collections$Unmodifiable");
        return new EmptyCopy(isView ? unmodifiable(storage) : storage, storage);
    }

    /** For an immutable collection or map whose parts had to be copied. */
    static Object ofImmutable(Object original, List<@Nullable Object> parts) {
        if (!isOfTheJdk(original.getClass())) {
            return original;
        }
        Object storage = standard(original);
        return new EmptyCopy(unmodifiable(storage), storage).fill(parts);
    }

    private static boolean isOfTheJdk(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    private static @Nullable Object construct(Constructor<?> constructor, Object original) {
        try {
            Object empty = constructor.newInstance();
            if (!Objects.equals(comparator(empty), comparator(original))) {
                empty = original.getClass().getConstructor(Comparator.class).newInstance(comparator(original));
            }
            if (empty instanceof Map<?, ?> map) {
                map.clear();
            } else {
                ((Collection<?>) empty).clear();
            }
            return empty;
        } catch (ReflectiveOperationException | UnsupportedOperationException cannotBeFilled) {
            return null;
        }
    }

    private static @Nullable Comparator<?> comparator(Object container) {
        return container instanceof SortedSet<?> set
                ? set.comparator()
                : container instanceof SortedMap<?, ?> map ? map.comparator() : null;
    }

    private static Object standard(Object original) {
        if (original instanceof EnumSet<?> set) {
            EnumSet<?> empty = set.clone();
            empty.clear();
            return empty;
        }
        if (original instanceof EnumMap<?, ?> map) {
            EnumMap<?, ?> empty = map.clone();
            empty.clear();
            return empty;
        }
        if (original instanceof SortedSet<?> set) {
            return new TreeSet<>(set.comparator());
        }
        if (original instanceof SortedMap<?, ?> map) {
            return new TreeMap<>(map.comparator());
        }
        return original instanceof Map
                ? new LinkedHashMap<>()
                : original instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
    }

    private static Object unmodifiable(Object storage) {
        if (storage instanceof NavigableSet<?> set) {
            return Collections.unmodifiableNavigableSet(set);
        }
        if (storage instanceof NavigableMap<?, ?> map) {
            return Collections.unmodifiableNavigableMap(map);
        }
        if (storage instanceof Map<?, ?> map) {
            return Collections.unmodifiableMap(map);
        }
        return storage instanceof Set<?> set
                ? Collections.unmodifiableSet(set)
                : Collections.unmodifiableList((List<?>) storage);
    }

    /**
     * @param parts as {@link PlainKind#parts} gives them
     */
    Object fill(List<@Nullable Object> parts) {
        if (storage instanceof Map<?, ?> map) {
            for (int i = 0; i < parts.size(); i += 2) {
                ((Map<@Nullable Object, @Nullable Object>) map).put(parts.get(i), parts.get(i + 1));
            }
        } else if (storage instanceof Collection<?> collection) {
            ((Collection<@Nullable Object>) collection).addAll(parts);
        } else {
            System.arraycopy(parts.toArray(), 0, storage, 0, parts.size());
        }
        return value;
    }
}
