package dev.mainspring.codec;

import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.io.IOContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;

/**
 * Jackson's YAML parser, but every scalar stays the text that it is, so that {@code no} and {@code 1.10} mean what
 * their field's type says, and aliases stand for their anchors, within a limit.
 */
public final class YamlTokens extends YAMLParser {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private final Anchors anchors = new Anchors();
    private final Metered text;

    private YamlTokens(IOContext io, int features, int yamlFeatures, Metered text) {
        super(
                ObjectReadContext.empty(),
                io,
                io.bufferRecycler(),
                features,
                yamlFeatures,
                LoadSettings.builder()
                        .setCodePointLimit(Integer.MAX_VALUE)
                        .setBufferSize(8192)
                        .build(),
                text);
        this.text = text;
    }

    public static JsonParser parser(InputStream in, StreamReadConstraints limits) {
        var factory = new YAMLFactory(
                YAMLFactory.builder().streamReadConstraints(limits).build()) {
            @Override
            protected YAMLParser _createParser(ObjectReadContext context, IOContext io, Reader reader) {
                return new YamlTokens(
                        io,
                        getStreamReadFeatures(),
                        getFormatReadFeatures(),
                        new Metered(reader, limits.getMaxStringLength()));
            }
        };
        return factory.createParser(ObjectReadContext.empty(), new YamlUnicodeReader(in));
    }

    boolean isAtMergeKey() {
        return _lastEvent instanceof ScalarEvent key
                && key.isPlain()
                && key.getValue().equals("<<");
    }

    /** For a null token: whether nothing at all was written. */
    boolean isAtBlank() {
        return _lastEvent instanceof ScalarEvent scalar && scalar.getValue().isEmpty();
    }

    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) {
        _textValue = scalar.getValue();
        boolean isNull =
                scalar.isPlain() && _textValue.length() <= 4 && scalar.getTag().isEmpty() && NULLS.contains(_textValue);
        return isNull ? JsonToken.VALUE_NULL : JsonToken.VALUE_STRING;
    }

    @Override
    protected Event nextEvent() {
        if (anchors.isExpanding()) {
            return anchors.nextExpanded();
        }
        Event event = super.nextEvent();
        text.sinceEvent = 0;
        if (event instanceof AliasEvent alias) {
            _lastEvent = event;
            anchors.expand(alias);
            return anchors.nextExpanded();
        }
        anchors.note(event);
        return event;
    }

    /** The scanner's time grows with the square of a token's length, so this stops it at a long one. */
    private static final class Metered extends FilterReader {
        private final int limit;
        private long sinceEvent;

        Metered(Reader reader, int limit) {
            super(reader);
            this.limit = limit;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (sinceEvent > limit) {
                throw new IllegalArgumentException(
                        "it is past a limit: a value or a comment is longer than " + limit + " characters");
            }
            int read = super.read(buffer, offset, length);
            sinceEvent += read;
            return read;
        }
    }
}
