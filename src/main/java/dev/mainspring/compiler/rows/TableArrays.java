package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.Virtual;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.query.Match;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.schema.ColumnSpec;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** The arrays that a signature reads in one table, in registers. Those that nothing uses are never loaded. */
final class TableArrays {
    private final Pass pass;
    private final WorldModel world;
    private final List<Term> terms;
    final Reg match;
    private final Reg entities;
    final Reg slots;
    private final Map<Integer, Reg> stores = new TreeMap<>();
    private final Map<Integer, Reg> marks = new TreeMap<>();
    private final Map<Integer, Reg> presence = new TreeMap<>();
    private final Map<Integer, List<Reg>> arrays = new TreeMap<>();

    /**
     * @param match may be null at run time, if no row is read then
     */
    TableArrays(WorldModel world, Signature signature, Reg match) {
        this.world = world;
        this.match = match;
        pass = world.pass;
        terms = signature.terms();
        entities = pass.linkage.call(Match.class, "entitiesOf", true, match);
        slots = world.slots();
        for (int i = 0; i < terms.size(); i++) {
            if (terms.get(i).isComponent()) {
                Reg store = pass.linkage.call(Match.class, "storeOf", true, match, pass.graph.constant(i));
                List<ColumnSpec> columns = Layout.of(terms.get(i).component()).columns();
                stores.put(i, store);
                marks.put(i, pass.linkage.call(Match.class, "marksOf", true, store));
                presence.put(i, terms.get(i).optional() ? pass.heap.present(store) : pass.graph.constant(1));
                arrays.put(
                        i,
                        IntStream.range(0, columns.size())
                                .mapToObj(column -> world.columns.typed(
                                        pass.linkage.call(
                                                Match.class, "columnOf", true, store, pass.graph.constant(column)),
                                        columns.get(column)))
                                .toList());
            }
        }
    }

    /** Registers like those of another, which {@link #assign} writes. */
    TableArrays(TableArrays model) {
        world = model.world;
        pass = model.pass;
        terms = model.terms;
        match = variable(model.match);
        entities = variable(model.entities);
        slots = model.slots;
        model.stores.forEach((term, store) -> stores.put(term, variable(store)));
        model.marks.forEach((term, own) -> marks.put(term, variable(own)));
        model.presence.forEach((term, present) -> presence.put(term, variable(present)));
        model.arrays.forEach((term, columns) ->
                arrays.put(term, columns.stream().map(this::variable).toList()));
    }

    private Reg variable(Reg model) {
        if (model.isConstant) {
            return model;
        }
        Reg variable = pass.graph.variable(model.type);
        variable.known = model.known;
        variable.verified = model.verified;
        return variable;
    }

    void assign(TableArrays other) {
        pass.graph.move(registers(), other.registers());
    }

    private List<Reg> registers() {
        return Stream.of(
                        Stream.of(match, entities),
                        stores.values().stream(),
                        marks.values().stream(),
                        presence.values().stream(),
                        arrays.values().stream().flatMap(List::stream))
                .flatMap(Function.identity())
                .filter(reg -> !reg.isConstant)
                .toList();
    }

    /** Reads the cells of row 0 now, if there is one, so that a loop which does not write them need not. */
    void preloadFirstRow() {
        arrays.forEach((term, columns) -> world.columns.preload(
                Layout.of(terms.get(term).component()),
                Objects.requireNonNull(stores.get(term)),
                columns,
                pass.graph.constant(0)));
    }

    Reg id(Reg row) {
        return pass.linkage.call(Slots.class, "idOfRow", true, slots, entities, row);
    }

    /** A query's row: its only term, or a record of them all. */
    Value row(Plan plan, Reg row, Borrow borrow, Supplier<Reg> id) {
        List<Value> values = IntStream.range(0, terms.size())
                .mapToObj(i -> term(i, row, borrow, id))
                .toList();
        return Term.isRowType(plan.row) ? values.get(0) : pass.calls.construct(plan.row, values);
    }

    /** An entity, a component or a {@code Mut}. */
    Value term(int index, Reg row, Borrow borrow, Supplier<Reg> id) {
        Term term = terms.get(index);
        if (!term.isComponent()) {
            return world.columns.entity(id.get());
        }
        Layout layout = Layout.of(term.component());
        Reg store = Objects.requireNonNull(stores.get(index));
        Reg present = Objects.requireNonNull(presence.get(index));
        List<Reg> columns = Objects.requireNonNull(arrays.get(index));
        if (term.source() == Term.Source.WRITE) {
            List<Value> parts = new ArrayList<>(
                    List.of(store, Objects.requireNonNull(marks.get(index)), row, borrow.scope(), borrow.ticket()));
            parts.addAll(columns);
            Virtual mut = pass.heap.create(new MutKind(layout, world.plain.muts(layout)), parts, present);
            mut.hintIfKept = borrow.hintIfKept();
            return mut;
        }
        Supplier<Value> read = () -> world.muts.read(layout, store, columns, row);
        return term.optional()
                ? pass.choose(Opcodes.IFEQ, List.of(present), () -> pass.graph.constant(null), read)
                : read.get();
    }
}
