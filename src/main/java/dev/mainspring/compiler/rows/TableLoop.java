package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Cursor;
import dev.mainspring.compiler.inline.Loop;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.Path;
import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.query.Match;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.Walk;
import dev.mainspring.world.schema.Signature;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A loop over a selection's runs of rows, with a counted loop over each run inside it. */
final class TableLoop {
    /** A hint that a {@code Mut} of this loop may outlive its row, so that the loop needs a scope of its own. */
    private record Kept(String loop) {}

    private final WorldModel world;
    private final Pass pass;
    private final Signature signature;
    private final Preloaded first;
    private final String key;

    /** Null where the runs are whole tables, which need only a counter. */
    private final @Nullable Reg walk;

    private final Reg table;
    private final Reg end;
    final TableArrays arrays;
    final Reg row;
    final boolean hasScope;
    final Borrow borrow;

    /**
     * @param range the first row and the end of the part to visit; empty for all the rows
     */
    TableLoop(WorldModel world, Signature signature, Preloaded first, List<Reg> range) {
        this.world = world;
        this.signature = signature;
        this.first = first;
        pass = world.pass;
        key = pass.newKey();
        Graph graph = pass.graph;
        if (range.isEmpty() && !signature.isWatching()) {
            walk = null;
            pass.linkage.call(Rows.class, "addVisited", false, first.rows(), first.total());
        } else {
            walk = pass.linkage.call(Rows.class, "walk", false, first.rows(), graph.constant(world.newLoopNumber()));
            pass.linkage.call(
                    Walk.class,
                    "begin",
                    false,
                    walk,
                    range.isEmpty() ? graph.constant(0) : range.get(0),
                    range.isEmpty() ? graph.constant(Integer.MAX_VALUE) : range.get(1));
        }
        Kept kept = new Kept(key);
        hasScope = pass.hints.has(kept);
        borrow = hasScope
                ? Borrow.of(pass, pass.linkage.call(Rows.class, "borrow", false, first.rows()), null)
                : new Borrow(first.borrow().scope(), first.borrow().ticket(), kept);
        arrays = new TableArrays(first.arrays());

        table = graph.variable(Type.INT_TYPE);
        row = graph.variable(Type.INT_TYPE);
        end = graph.variable(Type.INT_TYPE);
        graph.move(
                List.of(table, row, arrays.match), List.of(graph.constant(0), graph.constant(0), graph.constant(null)));
    }

    /** The graph goes on in the body. */
    Cursor.Opened open(List<@Nullable Value> values) {
        Loop runs = new Loop(pass, key + "runs", values);
        Path none = walk == null ? nextTable(runs) : nextRun(walk);
        Loop each = new Loop(pass, key + "rows", runs.values());
        each.atLatch(() -> increment(row));
        Path done = pass.branch(Opcodes.IF_ICMPGE, row, end);
        Path body = pass.suspend(List.of());
        pass.resume(done);

        runs.repeat(each.values());
        pass.resume(body);
        return new Cursor.Opened(each, new Path(none.block(), none.facts(), runs.values()));
    }

    private void increment(Reg counter) {
        pass.graph.move(counter, pass.graph.pure(Type.INT_TYPE, Opcodes.IADD, counter, pass.graph.constant(1)));
    }

    /** Returns the path on which there is no other, as does {@link #nextTable}. */
    private Path nextRun(Reg runs) {
        Reg match = pass.linkage.call(Walk.class, "advance", false, runs);
        Path none = pass.branch(Opcodes.IFNULL, match);
        enter(
                new TableArrays(world, signature, match),
                pass.linkage.get(Walk.class, "row", runs),
                pass.linkage.get(Walk.class, "end", runs));
        return none;
    }

    /** The test comes first, as in a loop that javac writes. C2 does not count the inner loop of other forms. */
    private Path nextTable(Loop runs) {
        runs.atLatch(() -> increment(table));
        Path none = pass.branch(Opcodes.IF_ICMPGE, table, first.tables());
        Reg zero = pass.graph.constant(0);
        pass.choose(Opcodes.IFEQ, List.of(table), () -> enter(first.arrays(), zero, first.size()), () -> {
            Reg match = pass.linkage.verifiedAs(
                    pass.graph.pure(Reg.OBJECT, Opcodes.AALOAD, first.occupied(), table), Match.class);
            return enter(
                    new TableArrays(world, signature, match),
                    zero,
                    pass.linkage.call(Match.class, "sizeOf", true, match));
        });
        return none;
    }

    private Value enter(TableArrays loaded, Reg from, Reg to) {
        arrays.assign(loaded);
        pass.graph.move(List.of(row, end), List.of(from, to));
        return Value.NONE;
    }

    /** The current row of a query. */
    Value row(Plan plan) {
        return arrays.row(plan, row, borrow, () -> arrays.id(row));
    }

    /**
     * Compiles the whole loop, for a body that no {@code break} can leave.
     *
     * @param atEnd runs when the loop ends, also by an exception
     */
    void forEach(Runnable body, Runnable atEnd) {
        Block outer = pass.graph.handler();
        pass.graph.useHandler(pass.cleanup(() -> {
            pass.linkage.call(Rows.class, "failedAt", false, first.rows(), arrays.match, row);
            end();
            atEnd.run();
        }));
        world.frozen++;
        Cursor.Opened opened = open(List.of());
        if (pass.reaches(body)) {
            opened.rows().repeat(List.of());
        }
        world.frozen--;
        pass.resume(opened.exhausted());
        pass.graph.useHandler(outer);
        end();
        atEnd.run();
    }

    /** Ends the loop's {@code Mut}s. */
    void end() {
        if (hasScope) {
            pass.linkage.call(Rows.class, "giveBack", false, first.rows(), borrow.scope());
            pass.facts.forget(Borrow.VALID::equals);
        }
    }
}
