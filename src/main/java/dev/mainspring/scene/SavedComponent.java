package dev.mainspring.scene;

import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.snapshot.WorldImage;
import dev.mainspring.world.storage.ColumnSet;
import dev.mainspring.world.storage.StorageCode;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * Reads one component's columns. If the record is as it was, they become the world's as they are. If it has changed,
 * each row is built again from the fields' names.
 */
final class SavedComponent {
    /** A column of the file, with the fields that lead to it today, and an array for each archetype. */
    private record Loaded(SaveHeader.Column column, List<RecordCodec.Part> path, List<Object> arrays) {
        SaveHeader.Column renamed() {
            String name = path.stream().map(part -> part.field().getName()).collect(Collectors.joining("."));
            return new SaveHeader.Column(name, column.type(), column.constants());
        }
    }

    private final Serialiser serialiser;
    private final BlockReader blocks;
    private final StorageCode code;
    private final Layout layout;
    private final int[] rows;

    // The row that is being built again
    private int archetype;
    private int row;

    /**
     * @param rows of each archetype that has the component
     */
    SavedComponent(Serialiser serialiser, BlockReader blocks, StorageCode code, Layout layout, int[] rows) {
        this.serialiser = serialiser;
        this.blocks = blocks;
        this.code = code;
        this.layout = layout;
        this.rows = rows;
    }

    /** Its part of each archetype. */
    List<WorldImage.Component> read(SaveHeader.Component saved) {
        RecordCodec codec = serialiser.record(layout.type());
        List<Loaded> columns = saved.columns().stream()
                .map(column -> column(column, codec.path(column.name())))
                .toList();
        List<List<Object>> changes = IntStream.range(0, saved.watched() ? 3 : 0)
                .mapToObj(i -> blocks.arrays(Element.CHAR, rows))
                .toList();
        List<SaveHeader.Column> present = columns.stream().map(Loaded::renamed).toList();
        int[] order = layout.columns().stream()
                .mapToInt(leaf -> present.indexOf(SaveHeader.Column.of(leaf)))
                .toArray();
        boolean unchanged =
                order.length == columns.size() && Arrays.stream(order).allMatch(at -> at >= 0);
        Supplier<Object> builder = builder(codec, columns, 0);
        List<WorldImage.Component> pieces = new ArrayList<>();
        for (archetype = 0; archetype < rows.length; archetype++) {
            ColumnSet set;
            if (unchanged) {
                set = new ColumnSet(
                        code,
                        layout,
                        Arrays.stream(order)
                                .mapToObj(at -> columns.get(at).arrays.get(archetype))
                                .toList());
                verify(set);
            } else {
                set = new ColumnSet(code, layout, rows[archetype]);
                for (row = 0; row < rows[archetype]; row++) {
                    set.set(row, builder.get());
                }
            }
            pieces.add(new WorldImage.Component(
                    layout.type(),
                    set.arrays(),
                    changes.stream().map(arrays -> arrays.get(archetype)).toList()));
        }
        return pieces;
    }

    /** A constructor may have gained a rule, and would then throw at some later read. */
    private void verify(ColumnSet set) {
        try {
            for (int i = 0; set.hasChecks() && i < rows[archetype]; i++) {
                set.check(set.get(i));
            }
        } catch (RuntimeException e) {
            throw RecordCodec.refused(layout.type(), e);
        }
    }

    private Loaded column(SaveHeader.Column column, List<RecordCodec.Part> path) {
        if (column.type().equals(SaveHeader.Column.VALUE)) {
            return new Loaded(
                    column,
                    path,
                    values(column, path.get(path.size() - 1).codec().get()));
        }
        List<Object> arrays = blocks.arrays(column.element(), rows);
        if (column.type().equals(SaveHeader.Column.ENUM)
                && arrays.stream()
                        .flatMapToInt(codes -> Arrays.stream((int[]) codes))
                        .anyMatch(code -> code < 0 || code > column.constants().size())) {
            throw new IllegalArgumentException(
                    "the column " + Names.quote(column.name()) + " has a code that is no constant's");
        }
        return new Loaded(column, path, arrays);
    }

    private List<Object> values(SaveHeader.Column column, Codec codec) {
        Source in = serialiser.source(blocks.bytes());
        try (JsonParser parser = in.parser()) {
            in.expect(parser.nextToken() == JsonToken.START_ARRAY, "a list");
            List<Object> arrays = new ArrayList<>();
            for (int count : rows) {
                @Nullable Object[] values = new Object[count];
                for (int from = 0, run; from < count; from += run) {
                    run = parser.nextIntValue(0);
                    in.expect(run > 0 && run <= count - from, "a number of rows");
                    parser.nextToken();
                    Arrays.fill(values, from, from + run, in.value(codec));
                }
                arrays.add(values);
            }
            return arrays;
        } catch (RuntimeException e) {
            throw in.explain(blocks.place() + ", in " + layout.type().getSimpleName() + "." + column.name(), e);
        }
    }

    private Supplier<Object> builder(RecordCodec codec, List<Loaded> columns, int depth) {
        Map<Integer, Supplier<? extends @Nullable Object>> fields = new HashMap<>();
        columns.stream()
                .collect(Collectors.groupingBy(loaded -> loaded.path.get(depth)))
                .forEach((part, own) -> {
                    Codec inner = part.codec().get();
                    if (own.stream().allMatch(loaded -> loaded.path.size() > depth + 1)) {
                        fields.put(part.index(), builder((RecordCodec) inner, own, depth + 1));
                    } else if (own.size() == 1) {
                        fields.put(part.index(), () -> cell(own.get(0), inner));
                    } else {
                        throw Source.twice(part.field().getName());
                    }
                });
        return () -> codec.build(fields);
    }

    private @Nullable Object cell(Loaded loaded, Codec codec) {
        Object value = Array.get(loaded.arrays.get(archetype), row);
        try {
            return switch (loaded.column.type()) {
                case SaveHeader.Column.VALUE -> value;
                case SaveHeader.Column.ENUM ->
                    (int) value == 0
                            ? null
                            : codec.parse(loaded.column.constants().get((int) value - 1));
                case SaveHeader.Column.ENTITY -> entity((long) value, codec);
                default ->
                    value.getClass().isInstance(codec instanceof Scalar ? codec.absent() : null)
                            ? value
                            : codec.parse(value.toString());
            };
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the field " + Names.quote(loaded.column.name()) + " has changed: " + e.getMessage(), e);
        }
    }

    private static @Nullable Entity entity(long id, Codec codec) {
        if (!(codec instanceof EntityCodec)) {
            throw new IllegalArgumentException("it was an Entity");
        }
        return id == ColumnSpec.NO_ENTITY ? null : Entity.of(id);
    }
}
