package dev.mainspring.codec;

import dev.mainspring.world.Entity;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;

/**
 * Tokens being read.
 *
 * @param names gives the entity of a name in a scene; null in a binary file, which has ids
 */
public record TokenReader(JsonParser parser, @Nullable Function<String, Entity> names) {
    /** Takes one entry of a mapping, at its value's first token. */
    public interface Entries {
        /**
         * @param merged whether it came through YAML's {@code <<}, and so yields to the mapping's own entries
         */
        void accept(String key, boolean merged);
    }

    /** Which of a mapping's numbered keys have come. */
    public final class Given {
        private static final byte MERGED = 1;
        private static final byte OWN = 2;

        private final byte[] states;

        public Given(int keys) {
            states = new byte[keys];
        }

        /** Whether to read the value. If not, it has been skipped. */
        public boolean take(int key, String name, boolean merged) {
            if (merged && has(key)) {
                parser.skipChildren();
                return false;
            }
            if (states[key] == OWN) {
                throw twice(name);
            }
            states[key] = merged ? MERGED : OWN;
            return true;
        }

        public boolean has(int key) {
            return states[key] != 0;
        }
    }

    public static IllegalArgumentException twice(String key) {
        return new IllegalArgumentException(NameIndex.quote(key) + " is given twice. Remove one");
    }

    public boolean at(JsonToken token) {
        return parser.hasToken(token);
    }

    public boolean isScene() {
        return names != null;
    }

    public @Nullable Object value(Codec codec) {
        if (!at(JsonToken.VALUE_NULL)) {
            return codec.read(this);
        }
        return isAtBlank() || !codec.mayBeNull() ? codec.blank() : null;
    }

    /** Whether a YAML key has nothing after its colon, not even {@code null}. */
    boolean isAtBlank() {
        return parser instanceof YamlTokens yaml && yaml.isAtBlank();
    }

    /** A single value, as it is spelt. */
    public String text() {
        if (at(JsonToken.VALUE_EMBEDDED_OBJECT)) {
            return ByteBuffer.wrap(parser.getBinaryValue()).asCharBuffer().toString();
        }
        expect(
                parser.currentToken() != null && parser.currentToken().isScalarValue() && !at(JsonToken.VALUE_NULL),
                "a single value");
        return parser.getString();
    }

    /** Reads a mapping. Nothing counts as an empty one. */
    public void entries(Entries entries) {
        entries(entries, false);
    }

    private void entries(Entries entries, boolean merged) {
        if (at(JsonToken.VALUE_NULL)) {
            return;
        }
        expect(at(JsonToken.START_OBJECT), "a mapping of names to values");
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            boolean merges = parser instanceof YamlTokens yaml && yaml.isAtMergeKey();
            parser.nextToken();
            if (!merges) {
                entries.accept(key, merged);
            } else if (at(JsonToken.START_ARRAY)) {
                elements(() -> entries(entries, true));
            } else {
                entries(entries, true);
            }
        }
    }

    /** Reads a list. Nothing counts as an empty one. */
    public void elements(Runnable element) {
        if (!at(JsonToken.VALUE_NULL)) {
            expect(at(JsonToken.START_ARRAY), "a list");
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                element.run();
            }
        }
    }

    public void expect(boolean found, String wanted) {
        if (!found) {
            JsonToken token = parser.currentToken();
            String actual = token == null || token.isStructEnd() || token == JsonToken.VALUE_NULL
                    ? "nothing"
                    : token.isStructStart()
                            ? (at(JsonToken.START_ARRAY) ? "a list" : "a mapping")
                            : NameIndex.quote(String.valueOf(parser.getString()));
            throw new IllegalArgumentException("expected " + wanted + ", but found " + actual);
        }
    }

    public int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    /** The keys that lead to the current token. In a scene they begin at the component. */
    public String path() {
        Deque<String> keys = new ArrayDeque<>();
        for (TokenStreamContext at = parser.streamReadContext(); at != null && keys.size() < 8; at = at.getParent()) {
            String key = at.currentName();
            if (key != null
                    && names != null
                    && !keys.isEmpty()
                    && Set.of("components", "children", "entities").contains(key)) {
                break;
            }
            if (key != null) {
                keys.addFirst(key);
            }
        }
        return keys.isEmpty() ? "" : ", at " + NameIndex.quote(String.join(".", keys));
    }
}
