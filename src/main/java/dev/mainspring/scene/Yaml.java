package dev.mainspring.scene;

import dev.mainspring.system.Spelling;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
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
final class Yaml extends YAMLParser {
    /** Aliases may stand for this many nodes, and for {@link #GROWTH} more for each one that the file spells out. */
    private static final int FREE_NODES = 100_000;

    private static final int GROWTH = 50;
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private record Open(String anchor, int from, int depth) {}

    private record Range(int from, int to) {}

    /** The events inside anchors, with aliases expanded. */
    private final List<Event> kept = new ArrayList<>();

    private final Map<String, Range> anchors = new HashMap<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final Metered text;
    private long allowance = FREE_NODES;
    private int next;
    private int end;
    private int depth;

    private Yaml(IOContext io, int features, int yamlFeatures, Metered text) {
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

    static JsonParser parser(InputStream in, StreamReadConstraints limits) {
        var factory = new YAMLFactory(
                YAMLFactory.builder().streamReadConstraints(limits).build()) {
            @Override
            protected YAMLParser _createParser(ObjectReadContext context, IOContext io, Reader reader) {
                return new Yaml(io, getStreamReadFeatures(), getFormatReadFeatures(), new Metered(reader));
            }
        };
        return factory.createParser(ObjectReadContext.empty(), new YamlUnicodeReader(in));
    }

    boolean isAtMergeKey() {
        return _lastEvent instanceof ScalarEvent key
                && key.isPlain()
                && key.getValue().equals("<<");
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
        Event event = next < end ? kept.get(next++) : nextInFile();
        if (!open.isEmpty()) {
            kept.add(event);
        }
        depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
        if (!open.isEmpty() && open.element().depth == depth) {
            Open finished = open.pop();
            anchors.put(finished.anchor, new Range(finished.from, kept.size()));
        }
        return event;
    }

    private Event nextInFile() {
        Event event = super.nextEvent();
        text.sinceEvent = 0;
        allowance += GROWTH;
        if (event instanceof AliasEvent alias) {
            _lastEvent = event;
            Range range = anchors.get(alias.getAlias().getValue());
            if (range == null) {
                throw new IllegalArgumentException(
                        "no anchor " + Names.quote(alias.getAlias().getValue()) + " ends before this alias."
                                + Spelling.suggest(alias.getAlias().getValue(), anchors.keySet()));
            }
            allowance -= range.to - range.from;
            if (allowance < 0) {
                throw new IllegalArgumentException(
                        "it is past a limit: aliases make it more than %d times as large. Spawn a small scene many times instead"
                                .formatted(GROWTH));
            }
            next = range.from;
            end = range.to;
            return kept.get(next++);
        }
        if (event instanceof NodeEvent node && node.getAnchor().isPresent()) {
            open.push(new Open(node.getAnchor().get().getValue(), kept.size(), depth));
        }
        return event;
    }

    /** The scanner's time grows with the square of a token's length, so this stops it at a long one. */
    private static final class Metered extends FilterReader {
        private long sinceEvent;

        Metered(Reader reader) {
            super(reader);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (sinceEvent > SceneReader.MAX_TEXT) {
                throw new IllegalArgumentException("it is past a limit: a value or a comment is longer than "
                        + SceneReader.MAX_TEXT + " characters");
            }
            int read = super.read(buffer, offset, length);
            sinceEvent += read;
            return read;
        }
    }
}
