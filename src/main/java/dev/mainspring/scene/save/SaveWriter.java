package dev.mainspring.scene.save;

import dev.mainspring.codec.Codec;
import dev.mainspring.codec.RecordCodec;
import dev.mainspring.engine.EngineState;
import dev.mainspring.engine.ModuleStates;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.BlockWriter;
import dev.mainspring.scene.file.Element;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.snapshot.WorldImage;
import dev.mainspring.world.storage.StorageCode;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes a snapshot as a save, on any thread. It throws if the save could not be loaded again. */
record SaveWriter(Serialiser serialiser, StorageCode code, ModuleStates modules, BlockWriter blocks, String file) {

    void write(Snapshot snapshot) throws IOException {
        WorldImage image = WorldImage.of(snapshot);
        EngineState engine = (EngineState) Objects.requireNonNull(image.parts().get(EngineState.PART));
        Map<Class<?>, List<WorldImage.Component>> pieces = new LinkedHashMap<>();
        image.archetypes().stream()
                .flatMap(archetype -> archetype.components().stream())
                .forEach(piece -> pieces.computeIfAbsent(piece.type(), type -> new ArrayList<>())
                        .add(piece));
        blocks.bytes(serialiser.codecs().encode(header(image, engine, pieces), SaveHeader.TYPE));
        byte[] unread = UnreadMessages.encode(serialiser.codecs(), engine.unread());
        rehearse(() -> UnreadMessages.verify(serialiser, unread, "an unread message"));
        blocks.bytes(unread);
        blocks.arrays(Element.INT, List.of(image.generations()));
        blocks.arrays(Element.INT, List.of(image.free()));
        blocks.arrays(Element.INT, List.of(image.children()));
        blocks.arrays(
                Element.INT,
                image.archetypes().stream().map(WorldImage.Archetype::slots).toList());
        for (var entry : pieces.entrySet()) {
            component(entry.getKey(), entry.getValue());
        }
        if (!engine.modules().isEmpty()) {
            byte[] records = SavedModules.encode(serialiser.codecs(), modules, engine.modules());
            rehearse(() -> SavedModules.decode(
                    serialiser, modules, List.copyOf(engine.modules().keySet()), records, "a module's record"));
            blocks.bytes(records);
        }
        blocks.flush();
    }

    private SaveHeader header(WorldImage image, EngineState engine, Map<Class<?>, List<WorldImage.Component>> pieces) {
        Map<Class<?>, Integer> positions = new HashMap<>();
        List<SaveHeader.Component> components = new ArrayList<>();
        pieces.forEach((type, own) -> {
            positions.put(type, components.size());
            components.add(new SaveHeader.Component(
                    serialiser.codecs().catalog().storedName(type, EntityComponent.class),
                    serialiser.codecs().catalog().namesakes(type),
                    SaveHeader.Column.allOf(type),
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
                        .toList(),
                List.copyOf(engine.modules().keySet()),
                engine.tasks());
    }

    private void rehearse(Runnable load) {
        try {
            load.run();
        } catch (RuntimeException e) {
            throw new IllegalStateException(file + " was not written, since it would not load: " + e.getMessage(), e);
        }
    }

    private void component(Class<?> type, List<WorldImage.Component> pieces) throws IOException {
        List<ColumnSpec> leaves = Layout.of(type).columns();
        List<SavedComponent.RawColumn> columns = new ArrayList<>();
        for (int i = 0; i < leaves.size(); i++) {
            ColumnSpec leaf = leaves.get(i);
            List<Object> arrays = nth(pieces, WorldImage.Component::arrays, i);
            if (leaf.isTransient()) {
                continue;
            }
            SaveHeader.Column column = SaveHeader.Column.of(leaf);
            if (leaf.encoding() == ColumnSpec.Encoding.REFERENCE) {
                byte[] values = values(type, leaf, arrays);
                blocks.bytes(values);
                columns.add(new SavedComponent.RawColumn(column, List.of(values)));
            } else {
                blocks.arrays(column.element(), arrays);
                columns.add(new SavedComponent.RawColumn(column, arrays));
            }
        }
        if (!leaves.stream().allMatch(SaveWriter::alwaysLoads)) {
            int[] rows = nth(pieces, WorldImage.Component::arrays, 0).stream()
                    .mapToInt(Array::getLength)
                    .toArray();
            rehearse(() -> new SavedComponent(serialiser, code, type, rows, type.getSimpleName()).load(columns));
        }
        for (int i = 0; i < pieces.get(0).changes().size(); i++) {
            blocks.arrays(Element.CHAR, nth(pieces, WorldImage.Component::changes, i));
        }
    }

    /** These come back bit for bit, and the world has checked that the constructor accepts them. */
    private static boolean alwaysLoads(ColumnSpec column) {
        return !column.isTransient()
                && (column.encoding() != ColumnSpec.Encoding.REFERENCE || column.type() == String.class);
    }

    static List<Object> nth(
            List<WorldImage.Component> pieces, Function<WorldImage.Component, List<Object>> arrays, int n) {
        return pieces.stream().map(piece -> arrays.apply(piece).get(n)).toList();
    }

    /** A row that holds the same object as the row before, as sprites of one texture do, is only counted. */
    private byte[] values(Class<?> type, ColumnSpec leaf, List<Object> arrays) {
        List<RecordCodec.Part> path = serialiser.codecs().record(type).path(leaf.path());
        Codec codec = path.get(path.size() - 1).codec().get();
        String field = type.getSimpleName() + "." + leaf.path();
        return serialiser.codecs().encode(out -> {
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
