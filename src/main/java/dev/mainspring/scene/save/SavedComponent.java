package dev.mainspring.scene.save;

import dev.mainspring.codec.Codec;
import dev.mainspring.codec.EntityCodec;
import dev.mainspring.codec.NameIndex;
import dev.mainspring.codec.RecordCodec;
import dev.mainspring.codec.TokenReader;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.BlockReader;
import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.schema.RecordShape;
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
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/**
 * Loads one component's columns. If the record is as it was, they become the world's as they are. If it has changed,
 * each row is built again from the fields' names.
 */
final class SavedComponent {
    /**
     * A column as the file has it.
     *
     * @param data an array for each archetype or, for a column of values, their one block of bytes
     */
    record RawColumn(SaveHeader.Column column, List<Object> data) {
        static RawColumn read(BlockReader blocks, SaveHeader.Column column, int[] rows) {
            return new RawColumn(
                    column,
                    column.type().equals(SaveHeader.Column.VALUE)
                            ? List.of(blocks.bytes())
                            : blocks.arrays(column.element(), rows));
        }
    }

    /** A column of the file, with the fields that lead to it today, and an array for each archetype. */
    private record Loaded(SaveHeader.Column column, List<RecordCodec.Part> path, List<Object> arrays) {
        SaveHeader.Column renamed() {
            String name = path.stream().map(part -> part.member().name()).collect(Collectors.joining("."));
            return new SaveHeader.Column(name, column.type(), column.constants());
        }
    }

    private final Serialiser serialiser;
    private final String place;
    private final StorageCode code;
    private final Layout layout;
    private final int[] rows;

    // The row that is being built again
    private int archetype;
    private int row;

    /**
     * @param rows of each archetype that has the component
     */
    SavedComponent(Serialiser serialiser, StorageCode code, Class<?> type, int[] rows, String place) {
        this.serialiser = serialiser;
        this.code = code;
        this.rows = rows;
        this.place = place;
        layout = Layout.of(type);
    }

    /** For each archetype, the arrays of the component's columns as they are today. */
    List<List<Object>> load(List<RawColumn> saved) {
        try {
            return convert(saved);
        } catch (BadFileException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            throw new BadFileException(place, String.valueOf(e.getMessage()), e);
        }
    }

    private List<List<Object>> convert(List<RawColumn> saved) {
        RecordCodec codec = serialiser.codecs().record(layout.type());
        List<Loaded> columns = new ArrayList<>();
        for (RawColumn raw : saved) {
            List<RecordCodec.Part> path = codec.path(raw.column.name());
            if (!path.isEmpty()) {
                columns.add(column(raw, path));
            }
        }
        List<SaveHeader.Column> present = columns.stream().map(Loaded::renamed).toList();
        int[] order = layout.columns().stream()
                .mapToInt(leaf -> present.indexOf(SaveHeader.Column.of(leaf)))
                .toArray();
        boolean unchanged =
                order.length == columns.size() && Arrays.stream(order).allMatch(at -> at >= 0);
        Supplier<Object> builder = builder(codec, columns, 0);
        List<List<Object>> pieces = new ArrayList<>();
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
                    Object component = builder.get();
                    set.check(component);
                    set.set(row, component);
                }
            }
            pieces.add(set.arrays());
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
            throw RecordShape.refused(layout.type(), e);
        }
    }

    private Loaded column(RawColumn raw, List<RecordCodec.Part> path) {
        SaveHeader.Column column = raw.column;
        List<Object> arrays = raw.data;
        if (column.type().equals(SaveHeader.Column.VALUE)) {
            Codec codec = path.get(path.size() - 1).codec().get();
            return new Loaded(
                    column,
                    path,
                    serialiser.decode((byte[]) arrays.get(0), place + "." + column.name(), in -> values(in, codec)));
        }
        if (column.type().equals(SaveHeader.Column.ENUM)
                && arrays.stream()
                        .flatMapToInt(codes -> Arrays.stream((int[]) codes))
                        .anyMatch(code -> code < 0 || code > column.constants().size())) {
            throw new IllegalArgumentException(
                    "the column " + NameIndex.quote(column.name()) + " has a code that is no constant's");
        }
        return new Loaded(column, path, arrays);
    }

    private List<Object> values(TokenReader in, Codec codec) {
        in.expect(in.at(JsonToken.START_ARRAY), "a list");
        List<Object> arrays = new ArrayList<>();
        for (int count : rows) {
            @Nullable Object[] values = new Object[count];
            for (int from = 0, run; from < count; from += run) {
                run = in.parser().nextIntValue(0);
                in.expect(run > 0 && run <= count - from, "a number of rows");
                in.parser().nextToken();
                Arrays.fill(values, from, from + run, in.value(codec));
            }
            arrays.add(values);
        }
        return arrays;
    }

    private Supplier<Object> builder(RecordCodec codec, List<Loaded> columns, int depth) {
        Map<Integer, Supplier<? extends @Nullable Object>> fields = new HashMap<>();
        columns.stream()
                .collect(Collectors.groupingBy(loaded -> loaded.path.get(depth)))
                .forEach((part, own) -> {
                    Codec inner = part.codec().get();
                    if (own.stream().allMatch(loaded -> loaded.path.size() > depth + 1)) {
                        fields.put(part.member().index(), builder((RecordCodec) inner, own, depth + 1));
                    } else if (own.size() == 1) {
                        fields.put(part.member().index(), () -> cell(own.get(0), inner));
                    } else {
                        throw TokenReader.twice(part.member().name());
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
                default -> codec.convert(value);
            };
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the field " + NameIndex.quote(loaded.column.name()) + " has changed: " + e.getMessage(), e);
        }
    }

    private static @Nullable Entity entity(long id, Codec codec) {
        if (!(codec instanceof EntityCodec)) {
            throw new IllegalArgumentException("it was an Entity");
        }
        return id == ColumnSpec.NO_ENTITY ? null : Entity.of(id);
    }
}
