package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Call;
import dev.mainspring.compiler.inline.Facts;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.WrapperKind;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.query.Match;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.storage.Slots;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Compiles {@code get}, {@code find}, {@code contains} and {@code single}. The slots, and the arrays of the table that the
 * entity is most likely in, are loaded before the surrounding loops. A lookup is then one slot and its columns.
 */
final class QueryLookups {
    /** The group of the facts that hold until the world's structure changes. */
    static final Object STRUCTURE = "structure";

    /**
     * A hint to load a table before loops.
     *
     * @param source the index of a query parameter, or the component that is read through {@code World}
     * @param isOnlyRow whether it is the table of the query's only row, rather than its likeliest one
     */
    record Wanted(Object source, boolean isOnlyRow) {}

    private record Loaded(Reg match, Reg tableId, Reg slots, Borrow borrow, TableArrays arrays) {}

    private final WorldModel world;
    private final Pass pass;

    QueryLookups(WorldModel world) {
        this.world = world;
        pass = world.pass;
    }

    void loadWanted() {
        pass.hints.all(Wanted.class).forEach(wanted -> load(world.query(wanted.source), wanted.isOnlyRow));
    }

    private Loaded load(Reg query, boolean isOnlyRow) {
        KnownQuery known = (KnownQuery) Objects.requireNonNull(query.meaning);
        Facts.Key key = new Facts.Key(STRUCTURE, query, isOnlyRow);
        if (pass.facts.get(key) instanceof Loaded loaded) {
            return loaded;
        }
        if (known.source() != null) {
            pass.hints.learn(new Wanted(known.source(), isOnlyRow));
        }
        pass.linkage.call(TableQuery.class, "access", false, query);
        Reg match = isOnlyRow
                ? pass.linkage.call(TableQuery.class, "onlyMatch", false, query)
                : pass.linkage.call(Selection.class, "guess", true, selection(query));
        Reg scope = pass.linkage.get(Rows.class, "loose", pass.linkage.get(TableQuery.class, "rows", query));
        Loaded loaded = new Loaded(
                match,
                pass.linkage.call(Match.class, "tableIdOf", true, match),
                world.slots(),
                Borrow.of(pass, scope, null),
                new TableArrays(world, known.plan().signature(), match));
        pass.facts.put(key, loaded);
        return loaded;
    }

    private Reg selection(Reg query) {
        return pass.linkage.get(TableQuery.class, "selection", query);
    }

    @Nullable
    Value single(Reg query, Plan plan, Call call) {
        if (plan.signature().isWatching()) {
            return null;
        }
        Loaded only = load(query, true);
        pass.failIf(Opcodes.IFNULL, () -> pass.calls.opaque(call), only.match);
        Reg first = pass.graph.constant(0);
        return only.arrays.row(plan, first, only.borrow, () -> only.arrays.id(first));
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
        Loaded likely = load(query, false);
        Reg slot = pass.linkage.call(Slots.class, "findIn", true, likely.slots, id);
        List<Reg> guess = List.of(pass.linkage.call(Slots.class, "table", true, slot), likely.tableId);
        Supplier<Reg> search = () -> pass.linkage.call(Selection.class, "find", false, selection(query), slot);
        if (call.name().equals("contains")) {
            return pass.choose(
                    Opcodes.IF_ICMPNE, guess, () -> pass.heap.present(search.get()), () -> pass.graph.constant(1));
        }
        Reg row = pass.linkage.call(Slots.class, "row", true, slot);
        Value found = pass.choose(
                Opcodes.IF_ICMPNE,
                guess,
                () -> {
                    Reg match = search.get();
                    Supplier<Value> read = () ->
                            new TableArrays(world, plan.signature(), match).row(plan, row, likely.borrow, () -> id);
                    if (call.name().equals("find")) {
                        return pass.choose(Opcodes.IFNULL, List.of(match), () -> pass.graph.constant(null), read);
                    }
                    pass.failIf(Opcodes.IFNULL, plainly, match);
                    return read.get();
                },
                () -> likely.arrays.row(plan, row, likely.borrow, () -> id));
        return call.name().equals("find") ? pass.heap.create(WrapperKind.OPTIONAL, List.of(found)) : found;
    }
}
