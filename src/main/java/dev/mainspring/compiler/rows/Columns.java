package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.inline.EnumKind;
import dev.mainspring.compiler.inline.Facts;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.RecordKind;
import dev.mainspring.compiler.inline.Virtual;
import dev.mainspring.compiler.ir.Change;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.plain.Encodings;
import dev.mainspring.world.Entity;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Turns a component that is kept as its parts into the values of its columns, and back. */
final class Columns {
    /** The group of the facts that say which register holds what a cell of this column holds. */
    record Group(Class<?> component, int column) {}

    private final Pass pass;

    Columns(Pass pass) {
        this.pass = pass;
    }

    /** Whether the component and the records in it can be kept as their parts. */
    boolean canSplit(Layout layout) {
        return pass.record(layout.type()).isPresent()
                && layout.fields().stream().allMatch(field -> field.nested() == null || canSplit(field.nested()));
    }

    /** Lets the enums of a component's columns be kept as codes. Its store has initialised them. */
    void admit(Layout layout) {
        layout.columns().stream()
                .filter(column -> column.encoding() == ColumnSpec.Encoding.ENUM)
                .forEach(column -> pass.enums.add((Class<?>) column.type()));
    }

    Reg typed(Reg array, ColumnSpec column) {
        return pass.linkage.verifiedAs(array, column.columnType().arrayType());
    }

    Value read(Layout layout, List<Reg> arrays, Reg row) {
        return assemble(
                layout,
                IntStream.range(0, arrays.size())
                        .mapToObj(i -> cell(layout, i, arrays.get(i), row, Supplier::get))
                        .toList());
    }

    /** Loads a row's cells ahead of their use, unless the store is null. */
    void preload(Layout layout, Reg store, List<Reg> arrays, Reg row) {
        for (int i = 0; i < arrays.size(); i++) {
            Reg zero = pass.graph.zero(Reg.typeOf(layout.columns().get(i).columnType()));
            cell(layout, i, arrays.get(i), row, load -> pass.choose(Opcodes.IFNULL, List.of(store), () -> zero, load));
        }
    }

    /** The register that holds what the cell holds. If there is none yet, it has the cell loaded. */
    private Reg cell(Layout layout, int index, Reg array, Reg row, Function<Supplier<Value>, Value> loader) {
        Facts.Key key = new Facts.Key(new Group(layout.type(), index), array, row);
        if (pass.facts.get(key) instanceof Reg known) {
            return known;
        }
        Reg loaded = (Reg) loader.apply(() -> load(layout.columns().get(index), array, row));
        pass.facts.put(key, loaded);
        return loaded;
    }

    private Reg load(ColumnSpec column, Reg array, Reg row) {
        return pass.graph.pure(
                Reg.typeOf(column.columnType()),
                Type.getType(column.columnType()).getOpcode(Opcodes.IALOAD),
                typed(array, column),
                row);
    }

    /** It skips the constructor. That has no effects, and was seen to keep these very values when they were written. */
    private Value assemble(Layout layout, List<Reg> cells) {
        pass.initialise(layout.type());
        List<Value> fields = new ArrayList<>();
        for (Layout.Field field : layout.fields()) {
            List<Reg> own = cells.subList(field.column(), cells.size());
            fields.add(
                    field.nested() != null
                            ? assemble(field.nested(), own)
                            : decode(
                                    layout.columns().get(field.column()),
                                    field.declared().getType(),
                                    own.get(0)));
        }
        RecordKind kind = pass.record(layout.type()).orElseThrow();
        return pass.heap.create(kind, kind.parts(fields, fields));
    }

    private Value decode(ColumnSpec column, Class<?> type, Reg cell) {
        if (column.encoding() == ColumnSpec.Encoding.ENUM) {
            return pass.heap.create(new EnumKind(type), List.of(cell), cell);
        }
        if (column.encoding() == ColumnSpec.Encoding.ENTITY) {
            return pass.heap.create(
                    entityKind(),
                    List.of(cell),
                    pass.graph.pure(Type.INT_TYPE, Opcodes.LCMP, cell, pass.graph.constant(ColumnSpec.NO_ENTITY)));
        }
        if (!type.isPrimitive() && !cell.isConstant && !type.isAssignableFrom(cell.known)) {
            cell.known = type;
        }
        return cell;
    }

    private RecordKind entityKind() {
        return pass.record(Entity.class).orElseThrow(() -> new Unsupported("the engine's class files cannot be read"));
    }

    Value entity(Reg id) {
        return pass.heap.create(entityKind(), List.of(id));
    }

    boolean isEntity(Value value) {
        return pass.heap.canOpen(entityKind(), value);
    }

    /**
     * @param thrower throws what the plain call does for null
     */
    Reg id(Value entity, Runnable thrower) {
        requirePresent(entity, thrower);
        return pass.heap.real(pass.heap.open(entityKind(), entity).parts.get(0), Type.LONG_TYPE);
    }

    private void requirePresent(Value value, Runnable thrower) {
        if (!pass.heap.isPresent(value)) {
            pass.failIf(Opcodes.IFEQ, thrower, pass.heap.present(value));
        }
    }

    /** Whether {@link #split} works. */
    boolean canSplit(Layout layout, Value component) {
        RecordKind kind = pass.record(layout.type()).orElse(null);
        if (kind == null || !canSplit(layout) || !pass.heap.canOpen(kind, component)) {
            return false;
        }
        return !(component instanceof Virtual record)
                || IntStream.range(0, layout.fields().size()).allMatch(i -> {
                    Layout nested = layout.fields().get(i).nested();
                    return nested == null || canSplit(nested, record.parts.get(i));
                });
    }

    /**
     * The value of each column, after the checks that a plain write makes.
     *
     * @param thrower makes the plain write, which refuses the component
     */
    List<Reg> split(Layout layout, Value component, Runnable thrower) {
        requirePresent(component, thrower);
        RecordKind kind = pass.record(layout.type()).orElseThrow();
        Virtual record = pass.heap.open(kind, component);
        List<Value> fields = kind.fields(record);
        List<Reg> cells = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Layout.Field field = layout.fields().get(i);
            if (field.nested() != null) {
                cells.addAll(split(field.nested(), fields.get(i), thrower));
                continue;
            }
            if (field.required()) {
                requirePresent(fields.get(i), thrower);
            }
            cells.add(encode(layout.columns().get(field.column()), field, fields.get(i)));
        }
        if (kind.normalises() && !fields.equals(kind.arguments(record.parts))) {
            List<Value> again = kind.fields(pass.heap.open(kind, pass.calls.construct(layout.type(), fields)));
            for (int i = 0; i < fields.size(); i++) {
                Reg same = pass.calls.equal(
                        again.get(i), fields.get(i), kind.fields().get(i).getType());
                if (!same.isTrue()) {
                    pass.failIf(Opcodes.IFEQ, thrower, same);
                }
            }
        }
        return cells;
    }

    private Reg encode(ColumnSpec column, Layout.Field field, Value value) {
        Type type = Reg.typeOf(column.columnType());
        return switch (column.encoding()) {
            case PRIMITIVE -> pass.heap.real(value, type);
            case REFERENCE -> pass.heap.real(value, "the column " + field.path() + " holds references");
            case ENTITY, ENUM ->
                value instanceof Virtual object
                        ? pass.heap.real(object.parts.get(0), type)
                        : pass.linkage.call(
                                Encodings.class,
                                type.equals(Type.LONG_TYPE) ? "encodeEntity" : "encodeEnum",
                                true,
                                pass.heap.real(value, Reg.OBJECT));
        };
    }

    /**
     * Stores only on the paths that change the cell. Where that is not known, a reference is compared first, since the garbage collector's
     * barrier costs more than that.
     */
    private void store(ColumnSpec column, Reg array, Reg row, @Nullable Reg held, Reg value) {
        Change change = held == null ? null : Change.of(pass.graph, held, value);
        Reg stored = change == null ? value : change.value();
        Runnable store = () -> pass.graph.effect(
                Type.VOID_TYPE,
                Type.getType(column.columnType()).getOpcode(Opcodes.IASTORE),
                typed(array, column),
                row,
                stored);
        if (change != null) {
            pass.unless(Opcodes.IFEQ, List.of(change.happened()), store);
        } else if (column.columnType().isPrimitive()) {
            store.run();
        } else {
            pass.unless(Opcodes.IF_ACMPEQ, List.of(load(column, array, row), value), store);
        }
    }

    /** Writes the cells that are not known to hold their value already. */
    void write(Layout layout, List<Reg> arrays, Reg row, List<Reg> cells) {
        for (int i = 0; i < cells.size(); i++) {
            Group group = new Group(layout.type(), i);
            Facts.Key key = new Facts.Key(group, arrays.get(i), row);
            if (pass.facts.get(key) != cells.get(i)) {
                store(layout.columns().get(i), arrays.get(i), row, (Reg) pass.facts.get(key), cells.get(i));
                pass.facts.forget(group::equals);
                pass.facts.put(key, cells.get(i));
            }
        }
    }
}
