package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * Tokens being written.
 *
 * @param names gives the name of an entity in a scene; null in a binary file, which has ids
 */
record Sink(JsonGenerator generator, @Nullable Function<Entity, String> names) {
    /** A value is not plain data. On its way out it collects the fields that lead to it. */
    static final class Refusal extends IllegalStateException {
        private final Deque<String> path = new ArrayDeque<>();
        private final String held;

        Refusal(String held) {
            this.held = held;
        }

        Refusal within(String field) {
            path.addFirst(field);
            return this;
        }

        @Override
        public String getMessage() {
            return ("%s holds %s, which is not plain data. Use primitives, strings, enums, records and immutable"
                            + " collections of these, or mark the field @Transient")
                    .formatted(String.join(".", path), held);
        }
    }

    void value(Codec codec, @Nullable Object value) {
        if (value == null) {
            generator.writeNull();
        } else {
            codec.write(this, value);
        }
    }

    /** Says which field or type it was, if the value is refused. */
    void value(String owner, Codec codec, @Nullable Object value) {
        try {
            value(codec, value);
        } catch (Refusal refusal) {
            throw refusal.within(owner);
        }
    }

    /** UTF-8 has no half of a surrogate pair, so a binary file holds such text as UTF-16. */
    void text(String text) {
        if (names == null && hasHalfAPair(text)) {
            ByteBuffer bytes = ByteBuffer.allocate(text.length() * 2);
            bytes.asCharBuffer().put(text);
            generator.writeBinary(bytes.array());
        } else {
            generator.writeString(text);
        }
    }

    private static boolean hasHalfAPair(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && !Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
                return true;
            }
        }
        return false;
    }
}
