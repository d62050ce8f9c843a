package dev.mainspring.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * Keeps the content of a YAML file's anchors, and gives it back for each alias. The parser's events are large, so it keeps
 * one reference for each: a shared marker, a scalar's text, or the anchor that a nested alias stands for.
 */
final class Anchors {
    /** Aliases may stand for this many nodes, and for {@link #GROWTH} more for each one that the file spells out. */
    private static final int FREE_NODES = 100_000;

    private static final int GROWTH = 50;

    /** Keys and common values repeat, so the first texts are kept only once. */
    private static final int SHARED_TEXTS = 4096;

    private enum Marker {
        MAPPING_START,
        MAPPING_END,
        LIST_START,
        LIST_END
    }

    /** A scalar with quotes or a tag, which is never null or a merge key. */
    private record Literal(String text) {}

    /**
     * @param nodes how many events it stands for, with its aliases expanded
     */
    private record Anchor(int from, int to, long nodes) {}

    private record Open(String name, int from, long nodesBefore, int depth) {}

    private final List<Object> kept = new ArrayList<>();
    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, Anchor> anchors = new HashMap<>();
    private final Deque<Open> open = new ArrayDeque<>();
    private final Deque<PrimitiveIterator.OfInt> expanding = new ArrayDeque<>();
    private Optional<Mark> aliasMark = Optional.empty();
    private long allowance = FREE_NODES;
    private long nodes;
    private int depth;

    /** Takes each event of the file that is not an alias. */
    void note(Event event) {
        allowance += GROWTH;
        if (event instanceof NodeEvent node && node.getAnchor().isPresent()) {
            open.push(new Open(node.getAnchor().get().getValue(), kept.size(), nodes, depth));
        }
        nodes++;
        depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
        if (!open.isEmpty()) {
            kept.add(compact(event));
            if (open.element().depth == depth) {
                Open finished = open.pop();
                anchors.put(finished.name, new Anchor(finished.from, kept.size(), nodes - finished.nodesBefore));
            }
        }
    }

    private Object compact(Event event) {
        if (event instanceof ScalarEvent scalar) {
            String text = texts.size() < SHARED_TEXTS
                    ? texts.computeIfAbsent(scalar.getValue(), same -> same)
                    : texts.getOrDefault(scalar.getValue(), scalar.getValue());
            return scalar.isPlain() && scalar.getTag().isEmpty() ? text : new Literal(text);
        }
        if (event instanceof CollectionStartEvent) {
            return event instanceof MappingStartEvent ? Marker.MAPPING_START : Marker.LIST_START;
        }
        return event instanceof MappingEndEvent ? Marker.MAPPING_END : Marker.LIST_END;
    }

    void expand(AliasEvent alias) {
        String name = alias.getAlias().getValue();
        Anchor anchor = anchors.get(name);
        if (anchor == null) {
            throw new IllegalArgumentException("no anchor " + NameIndex.quote(name) + " ends before this alias."
                    + NameIndex.suggest(name, anchors.keySet()));
        }
        allowance += GROWTH - anchor.nodes;
        if (allowance < 0) {
            throw new IllegalArgumentException(
                    "it is past a limit: aliases make it more than %d times as large. Spawn a small scene many times instead"
                            .formatted(GROWTH));
        }
        nodes += anchor.nodes;
        if (!open.isEmpty()) {
            kept.add(anchor);
        }
        aliasMark = alias.getStartMark();
        enter(anchor);
    }

    private void enter(Anchor anchor) {
        expanding.push(IntStream.range(anchor.from, anchor.to).iterator());
    }

    boolean isExpanding() {
        return !expanding.isEmpty();
    }

    /** The next event that the current alias stands for. It has the alias's place in the file. */
    Event nextExpanded() {
        Object item = kept.get(expanding.element().nextInt());
        if (!expanding.element().hasNext()) {
            expanding.pop();
        }
        if (item instanceof Anchor nested) {
            enter(nested);
            return nextExpanded();
        }
        if (item instanceof Marker marker) {
            return switch (marker) {
                case MAPPING_START ->
                    new MappingStartEvent(
                            Optional.empty(), Optional.empty(), true, FlowStyle.AUTO, aliasMark, aliasMark);
                case LIST_START ->
                    new SequenceStartEvent(
                            Optional.empty(), Optional.empty(), true, FlowStyle.AUTO, aliasMark, aliasMark);
                case MAPPING_END -> new MappingEndEvent(aliasMark, aliasMark);
                case LIST_END -> new SequenceEndEvent(aliasMark, aliasMark);
            };
        }
        return new ScalarEvent(
                Optional.empty(),
                Optional.empty(),
                new ImplicitTuple(true, true),
                item instanceof Literal literal ? literal.text : (String) item,
                item instanceof Literal ? ScalarStyle.DOUBLE_QUOTED : ScalarStyle.PLAIN,
                aliasMark,
                aliasMark);
    }
}
