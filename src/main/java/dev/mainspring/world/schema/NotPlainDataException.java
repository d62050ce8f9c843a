package dev.mainspring.world.schema;

import java.util.ArrayDeque;
import java.util.Deque;

/** A value is not plain data. On its way out, the exception collects the fields that lead to the value. */
public final class NotPlainDataException extends IllegalStateException {
    private static final int MAX_PATH = 8;

    private final Deque<String> path = new ArrayDeque<>();
    private final String held;

    /**
     * @param held such as "a java.net.Socket"
     */
    public NotPlainDataException(String held) {
        this.held = held;
    }

    public static NotPlainDataException of(Class<?> type) {
        return new NotPlainDataException(
                "a " + type.getTypeName() + (type.isRecord() ? " (its package is not open)" : ""));
    }

    public NotPlainDataException within(String field) {
        path.addFirst(field);
        if (path.size() > MAX_PATH) {
            path.removeLast();
        }
        return this;
    }

    @Override
    public String getMessage() {
        return ("%s holds %s, which is not plain data. Use primitives, strings, enums, records, and arrays and"
                        + " collections of these, or mark the field @Transient")
                .formatted(String.join(".", path), held);
    }
}
