package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Call;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.WrapperKind;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.storage.Slots;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Compiles {@code get}, {@code find}, {@code contains} and {@code single}. The slots, and the arrays of the query's largest
 * table, are loaded before the surrounding loops. A lookup in that table is then one slot and its columns.
 */
final class QueryLookups {
    /** A hint to read the only row of a query before loops. */
    private record OnlyRow(Object source) {}

    private final WorldModel world;
    private final Pass pass;

    QueryLookups(WorldModel world) {
        this.world = world;
        pass = world.pass;
    }

    void preload() {
        pass.hints
                .all(Preloaded.Wanted.class)
                .forEach(wanted -> Preloaded.of(world, world.query(wanted.source()), wanted.which()));
        for (OnlyRow only : pass.hints.all(OnlyRow.class)) {
            Preloaded.of(world, world.query(only.source), Preloaded.Which.FIRST)
                    .arrays()
                    .preloadFirstRow();
        }
    }

    @Nullable
    Value single(Reg query, KnownQuery known, Call call) {
        if (known.plan().signature().isWatching()) {
            return null;
        }
        if (known.source() != null) {
            pass.hints.learn(new OnlyRow(known.source()));
        }
        Preloaded only = Preloaded.of(world, query, Preloaded.Which.FIRST);
        pass.failIf(Opcodes.IF_ICMPNE, () -> pass.calls.opaque(call), only.total(), pass.graph.constant(1));
        Reg first = pass.graph.constant(0);
        return only.arrays()
                .row(known.plan(), first, only.borrow(), () -> only.arrays().id(first));
    }

    /**
     * @param call what the user wrote, with the entity second: {@code get}, {@code find} or {@code contains}
     */
    @Nullable
    Value lookUp(Reg query, Plan plan, Call call) {
        if (!world.columns.isEntity(call.arguments().get(1))) {
            return null;
        }
        Runnable plainly = () -> pass.calls.opaque(call);
        Reg id = world.columns.id(call.arguments().get(1), plainly);
        Preloaded largest = Preloaded.of(world, query, Preloaded.Which.LARGEST);
        Reg slots = largest.arrays().slots;
        Reg slot = pass.linkage.call(Slots.class, "peek", true, slots, id);
        Reg row = pass.linkage.call(Slots.class, "row", true, slot);
        boolean readsRow = !call.name().equals("contains");
        Supplier<Value> elsewhere = () -> {
            Reg selection = pass.linkage.get(TableQuery.class, "selection", query);
            Reg match = pass.linkage.call(
                    Selection.class,
                    "find",
                    false,
                    selection,
                    pass.linkage.call(Slots.class, "findIn", true, slots, id));
            if (!readsRow) {
                return pass.heap.present(match);
            }
            Supplier<Value> read =
                    () -> new TableArrays(world, plan.signature(), match).row(plan, row, largest.borrow(), () -> id);
            if (call.name().equals("find")) {
                return pass.choose(Opcodes.IFNULL, List.of(match), () -> pass.graph.constant(null), read);
            }
            pass.failIf(Opcodes.IFNULL, plainly, match);
            return read.get();
        };
        Value found = plan.signature().isWatching()
                ? elsewhere.get()
                : pass.choose(
                        Opcodes.IFEQ,
                        List.of(pass.linkage.call(Slots.class, "isIn", true, slot, id, largest.tableId())),
                        elsewhere,
                        () -> readsRow
                                ? largest.arrays().row(plan, row, largest.borrow(), () -> id)
                                : pass.graph.constant(1));
        return call.name().equals("find") ? pass.heap.create(WrapperKind.OPTIONAL, List.of(found)) : found;
    }
}
