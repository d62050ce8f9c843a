package dev.mainspring.actuate;

import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.schema.PlainKind;
import dev.mainspring.world.schema.RecordShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        if (value == null) {
            return null;
        }
        PlainKind kind = PlainKind.of(value.getClass());
        return switch (kind) {
            case BOOLEAN -> value;
            case WHOLE_NUMBER, REAL_NUMBER -> number((Number) value);
            case TEXT, TEXT_FORM, ENTITY -> text(value.toString());
            case ENUM -> ((Enum<?>) value).name();
            case RECORD -> copyFields(value, depth + 1);
            case OPTIONAL -> copy(((Optional<?>) value).orElse(null), depth + 1);
            case ARRAY, LIST, QUEUE, SET -> copyItems(kind.parts(value), depth + 1);
            case MAP ->
                copyItems(
                        ((Map<?, ?>) value)
                                .entrySet().stream()
                                        .map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                                        .iterator(),
                        depth + 1);
            case OTHER -> opaque(value.getClass());
        };
    }

    private static Object number(Number number) {
        double limit = number instanceof Long ? EXACT_IN_JAVASCRIPT : Double.POSITIVE_INFINITY;
        return Math.abs(number.doubleValue()) < limit ? number : number.toString();
    }

    private static String text(String text) {
        return text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + MORE;
    }

    private Map<String, @Nullable Object> copyFields(Object record, int depth) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (RecordShape.Member member : RecordShape.of(record.getClass()).members()) {
            fields.put(
                    member.name(),
                    member.isTransient() ? opaque(member.field().getType()) : copy(member.of(record), depth));
        }
        return fields;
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
