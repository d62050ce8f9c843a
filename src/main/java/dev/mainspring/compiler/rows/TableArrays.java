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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The arrays that a signature reads in one table, in registers. Those that nothing uses are never loaded. */
final class TableArrays {
    private final Pass pass;
    private final WorldModel world;
    private final List<Term> terms;
    private final Reg entities;
    private final Reg slots;
    private final Map<Integer, Reg> stores = new HashMap<>();
    private final Map<Integer, Reg> marks = new HashMap<>();
    private final Map<Integer, Reg> presence = new HashMap<>();
    private final Map<Integer, List<Reg>> arrays = new HashMap<>();

    /**
     * @param match may be null at run time, if no row is read then
     */
    TableArrays(WorldModel world, Signature signature, Reg match) {
        this.world = world;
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

    Reg id(Reg row) {
        return pass.linkage.call(
                Slots.class, "idAt", true, slots, pass.graph.pure(Type.INT_TYPE, Opcodes.IALOAD, entities, row));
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
