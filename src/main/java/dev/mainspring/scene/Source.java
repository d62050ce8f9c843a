package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.StreamConstraintsException;

/**
 * Tokens being read.
 *
 * @param names gives the entity of a name in a scene; null in a binary file, which has ids
 */
record Source(JsonParser parser, @Nullable Function<String, Entity> names) {
    /** Takes one entry of a mapping, at its value's first token. */
    interface Entries {
        /**
         * @param merged whether it came through YAML's {@code <<}, and so yields to the mapping's own entries
         */
        void accept(String key, boolean merged);
    }

    /** Which of a mapping's numbered keys have come. */
    final class Given {
        private static final byte MERGED = 1;
        private static final byte OWN = 2;

        private final byte[] states;

        Given(int keys) {
            states = new byte[keys];
        }

        /** Whether to read the value. If not, it has been skipped. */
        boolean take(int key, String name, boolean merged) {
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

        boolean has(int key) {
            return states[key] != 0;
        }
    }

    static IllegalArgumentException twice(String key) {
        return new IllegalArgumentException(Names.quote(key) + " is given twice. Remove one");
    }

    boolean at(JsonToken token) {
        return parser.hasToken(token);
    }

    @Nullable
    Object value(Codec codec) {
        if (!at(JsonToken.VALUE_NULL)) {
            return codec.read(this);
        }
        if (!codec.mayBeNull()) {
            throw new IllegalArgumentException("it has no value. Give it one, or leave it out");
        }
        return null;
    }

    /** A single value, as it is spelt. */
    String text() {
        if (at(JsonToken.VALUE_EMBEDDED_OBJECT)) {
            return ByteBuffer.wrap(parser.getBinaryValue()).asCharBuffer().toString();
        }
        expect(
                parser.currentToken() != null && parser.currentToken().isScalarValue() && !at(JsonToken.VALUE_NULL),
                "a single value");
        return parser.getString();
    }

    /** Reads a mapping. Nothing counts as an empty one. */
    void entries(Entries entries) {
        entries(entries, false);
    }

    private void entries(Entries entries, boolean merged) {
        if (at(JsonToken.VALUE_NULL)) {
            return;
        }
        expect(at(JsonToken.START_OBJECT), "a mapping of names to values");
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            boolean merges = parser instanceof Yaml yaml && yaml.isAtMergeKey();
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
    void elements(Runnable element) {
        if (!at(JsonToken.VALUE_NULL)) {
            expect(at(JsonToken.START_ARRAY), "a list");
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                element.run();
            }
        }
    }

    void expect(boolean found, String wanted) {
        if (!found) {
            JsonToken token = parser.currentToken();
            String actual = token == null || token.isStructEnd() || token == JsonToken.VALUE_NULL
                    ? "nothing"
                    : token.isStructStart()
                            ? (at(JsonToken.START_ARRAY) ? "a list" : "a mapping")
                            : Names.quote(String.valueOf(parser.getString()));
            throw new IllegalArgumentException("expected " + wanted + ", but found " + actual);
        }
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    /** The keys that lead to the current token. In a scene they begin at the component. */
    String path() {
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
        return keys.isEmpty() ? "" : ", at " + Names.quote(String.join(".", keys));
    }

    /** Gives what went wrong its place in the file. */
    BadFileException explain(String file, RuntimeException thrown) {
        if (thrown instanceof BadFileException explained) {
            return explained;
        }
        int line = line();
        String problem = Objects.requireNonNullElse(thrown.getMessage(), thrown.toString());
        if (NestedExceptionUtils.getRootCause(thrown) instanceof CharacterCodingException) {
            return new BadFileException(file, "it is not UTF-8 text. Save it as UTF-8", thrown);
        } else if (thrown.getCause() instanceof MarkedYamlEngineException yaml) {
            line = yaml.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line);
            problem = "this is not valid YAML: " + yaml.getProblem();
        } else if (thrown instanceof StreamConstraintsException limit) {
            problem = "it is past a limit: " + limit.getOriginalMessage().replaceFirst(", from `.*`", "");
        } else if (thrown instanceof JacksonException jackson) {
            line = jackson.getLocation() == null ? line : jackson.getLocation().getLineNr();
            problem = jackson.getOriginalMessage();
        }
        return new BadFileException(
                file + (names == null ? "" : ", line " + Math.max(1, line)) + path(), problem, thrown);
    }
}
