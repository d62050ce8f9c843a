package dev.mainspring.scene;

import dev.mainspring.engine.EngineState;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.snapshot.WorldImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a snapshot as a save, on any thread. */
record SaveWriter(Serialiser serialiser, BlockWriter blocks) {

    void write(Snapshot snapshot) throws IOException {
        WorldImage image = WorldImage.of(snapshot);
        EngineState engine = (EngineState) Objects.requireNonNull(image.parts().get(EngineState.PART));
        Map<Class<?>, List<WorldImage.Component>> pieces = new LinkedHashMap<>();
        image.archetypes().stream()
                .flatMap(archetype -> archetype.components().stream())
                .forEach(piece -> pieces.computeIfAbsent(piece.type(), type -> new ArrayList<>())
                        .add(piece));
        blocks.bytes(serialiser.encode(header(image, engine, pieces), SaveHeader.TYPE));
        blocks.bytes(serialiser.encode(unread(engine), SaveHeader.Unread.LIST));
        blocks.arrays(Element.INT, List.of(image.generations()));
        blocks.arrays(Element.INT, List.of(image.free()));
        blocks.arrays(Element.INT, List.of(image.children()));
        blocks.arrays(
                Element.INT,
                image.archetypes().stream().map(WorldImage.Archetype::slots).toList());
        for (var entry : pieces.entrySet()) {
            component(entry.getKey(), entry.getValue());
        }
        blocks.flush();
    }

    private SaveHeader header(WorldImage image, EngineState engine, Map<Class<?>, List<WorldImage.Component>> pieces) {
        Map<Class<?>, Integer> positions = new HashMap<>();
        List<SaveHeader.Component> components = new ArrayList<>();
        pieces.forEach((type, own) -> {
            positions.put(type, components.size());
            components.add(new SaveHeader.Component(
                    serialiser.catalog.name(type, EntityComponent.class),
                    Layout.of(type).columns().stream()
                            .filter(leaf -> !leaf.isTransient())
                            .map(SaveHeader.Column::of)
                            .toList(),
                    !own.get(0).changes().isEmpty()));
        });
        return new SaveHeader(
                engine.tick(),
                engine.seed(),
                engine.states().entrySet().stream()
                        .map(state -> new SaveHeader.StateEntry(
                                state.getKey(),
                                state.getValue().current(),
                                state.getValue().next()))
                        .toList(),
                image.watchers().entrySet().stream()
                        .map(watcher -> new SaveHeader.Watcher(watcher.getKey(), watcher.getValue()))
                        .toList(),
                image.generations().length,
                image.free().length,
                image.children().length,
                components,
                image.archetypes().stream()
                        .map(archetype -> new SaveHeader.Archetype(
                                archetype.slots().length,
                                archetype.components().stream()
                                        .map(piece -> positions.get(piece.type()))
                                        .toList()))
                        .toList());
    }

    private static List<SaveHeader.Unread> unread(EngineState engine) {
        return engine.unread().entrySet().stream()
                .map(reader -> new SaveHeader.Unread(
                        reader.getKey(),
                        reader.getValue().messages(),
                        reader.getValue().ticks()))
                .toList();
    }

    private void component(Class<?> type, List<WorldImage.Component> pieces) throws IOException {
        List<ColumnSpec> leaves = Layout.of(type).columns();
        for (int i = 0; i < leaves.size(); i++) {
            ColumnSpec leaf = leaves.get(i);
            List<Object> arrays = nth(pieces, WorldImage.Component::arrays, i);
            if (leaf.isTransient()) {
                continue;
            }
            if (leaf.encoding() == ColumnSpec.Encoding.REFERENCE) {
                blocks.bytes(values(type, leaf, arrays));
            } else {
                blocks.arrays(SaveHeader.Column.of(leaf).element(), arrays);
            }
        }
        for (int i = 0; i < pieces.get(0).changes().size(); i++) {
            blocks.arrays(Element.CHAR, nth(pieces, WorldImage.Component::changes, i));
        }
    }

    private static List<Object> nth(
            List<WorldImage.Component> pieces, Function<WorldImage.Component, List<Object>> arrays, int n) {
        return pieces.stream().map(piece -> arrays.apply(piece).get(n)).toList();
    }

    /** A row that holds the same object as the row before, as sprites of one texture do, is only counted. */
    private byte[] values(Class<?> type, ColumnSpec leaf, List<Object> arrays) {
        List<RecordCodec.Part> path = serialiser.record(type).path(leaf.path());
        Codec codec = path.get(path.size() - 1).codec().get();
        String field = type.getSimpleName() + "." + leaf.path();
        return serialiser.encode(out -> {
            out.generator().writeStartArray();
            for (Object array : arrays) {
                @Nullable Object[] rows = (Object[]) array;
                for (int from = 0, to = 0; from < rows.length; from = to) {
                    while (to < rows.length && rows[to] == rows[from]) {
                        to++;
                    }
                    out.generator().writeNumber(to - from);
                    out.value(field, codec, rows[from]);
                }
            }
            out.generator().writeEndArray();
        });
    }
}
