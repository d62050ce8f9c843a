package dev.mainspring.actuate;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Transient;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/**
 * Copies one entity's components into maps, lists and scalars. It runs between ticks, so it reads a bounded number of
 * values. It never looks into an object that is not plain data: a socket or a session shows as its type alone.
 */
final class PlainData {

    private static final String MORE = "…";
    private static final int MAX_VALUES = 256;
    private static final int MAX_ITEMS = 32;
    private static final int MAX_DEPTH = 16;
    private static final int MAX_TEXT = 1000;
    private static final long EXACT_IN_JAVASCRIPT = 1L << 53;

    private int left = MAX_VALUES;

    private PlainData() {}

    /** By the simple names of their types, or the full name where that is taken. */
    static Map<String, @Nullable Object> of(List<EntityComponent> components) {
        Map<String, @Nullable Object> byName = new LinkedHashMap<>();
        for (EntityComponent component : components) {
            Class<?> type = component.getClass();
            String name = byName.containsKey(type.getSimpleName()) ? type.getName() : type.getSimpleName();
            byName.put(name, new PlainData().copy(component, 0));
        }
        return byName;
    }

    private @Nullable Object copy(@Nullable Object value, int depth) {
        if (--left < 0 || depth > MAX_DEPTH) {
            return MORE;
        }
        if (value == null || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Number number && value.getClass().getPackageName().startsWith("java.")) {
            double size = Math.abs(number.doubleValue());
            return size < (value instanceof Long ? EXACT_IN_JAVASCRIPT : Double.POSITIVE_INFINITY)
                    ? value
                    : value.toString();
        }
        if (value instanceof String || value instanceof Character || value instanceof Entity) {
            String text = value.toString();
            return text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + MORE;
        }
        return value instanceof Enum<?> constant ? constant.name() : copyParts(value, depth + 1);
    }

    private @Nullable Object copyParts(Object value, int depth) {
        if (value instanceof Record) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (RecordComponent part : value.getClass().getRecordComponents()) {
                Field field = Objects.requireNonNull(ReflectionUtils.findField(value.getClass(), part.getName()));
                boolean shown = !part.isAnnotationPresent(Transient.class) && field.trySetAccessible();
                fields.put(
                        part.getName(),
                        shown ? copy(ReflectionUtils.getField(field, value), depth) : opaque(part.getType()));
            }
            return fields;
        }
        if (value instanceof Optional<?> optional) {
            return copy(optional.orElse(null), depth);
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return copyItems(Arrays.asList(entry.getKey(), entry.getValue()).iterator(), depth);
        }
        if (value instanceof Map<?, ?> map) {
            return copyItems(map.entrySet().iterator(), depth);
        }
        if (value instanceof Collection<?> items) {
            return copyItems(items.iterator(), depth);
        }
        if (value.getClass().isArray()) {
            return copyItems(
                    IntStream.range(0, Array.getLength(value))
                            .mapToObj(i -> Array.get(value, i))
                            .iterator(),
                    depth);
        }
        return opaque(value.getClass());
    }

    private List<@Nullable Object> copyItems(Iterator<?> items, int depth) {
        List<@Nullable Object> copy = new ArrayList<>();
        while (items.hasNext() && copy.size() < MAX_ITEMS && left > 0) {
            copy.add(copy(items.next(), depth));
        }
        if (items.hasNext()) {
            copy.add(MORE);
        }
        return copy;
    }

    private static String opaque(Class<?> type) {
        return "(" + type.getTypeName() + ")";
    }
}
