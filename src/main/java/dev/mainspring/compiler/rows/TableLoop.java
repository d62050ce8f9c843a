package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Cursor;
import dev.mainspring.compiler.inline.Loop;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.Path;
import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.Walk;
import dev.mainspring.world.schema.Signature;
import java.util.List;
import java.util.Objects;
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
    private final Reg rows;
    private final Reg walk;
    private final String key;
    final boolean hasScope;
    final Reg row;
    Borrow borrow;
    private @Nullable TableArrays arrays;

    TableLoop(WorldModel world, Signature signature, Reg rows, Reg from, Reg to) {
        this.world = world;
        this.signature = signature;
        this.rows = rows;
        pass = world.pass;
        key = pass.newKey();
        walk = pass.linkage.call(Rows.class, "walk", false, rows, pass.graph.constant(world.newLoopNumber()));
        pass.linkage.call(Walk.class, "begin", false, walk, from, to);
        Kept kept = new Kept(key);
        hasScope = pass.hints.has(kept);
        borrow = hasScope
                ? Borrow.of(pass, pass.linkage.call(Rows.class, "borrow", false, rows), null)
                : Borrow.of(pass, pass.linkage.get(Rows.class, "loose", rows), kept);
        row = pass.graph.variable(Type.INT_TYPE);
        pass.graph.move(row, pass.graph.constant(0));
    }

    /** The graph goes on in the body. */
    Cursor.Opened open(List<@Nullable Value> values) {
        Loop tables = new Loop(pass, key + "tables", values);
        Reg match = pass.linkage.call(Walk.class, "advance", false, walk);
        Path none = pass.branch(Opcodes.IFNULL, match);
        arrays = new TableArrays(world, signature, match);
        Reg end = pass.linkage.get(Walk.class, "end", walk);
        pass.graph.move(row, pass.linkage.get(Walk.class, "row", walk));
        Loop each = new Loop(pass, key + "rows", tables.values());
        each.atLatch(
                () -> pass.graph.move(row, pass.graph.pure(Type.INT_TYPE, Opcodes.IADD, row, pass.graph.constant(1))));
        Path done = pass.branch(Opcodes.IF_ICMPGE, row, end);
        Path body = pass.suspend(List.of());
        pass.resume(done);
        tables.repeat(each.values());
        pass.resume(body);
        return new Cursor.Opened(each, new Path(none.block(), none.facts(), tables.values()));
    }

    TableArrays arrays() {
        return Objects.requireNonNull(arrays);
    }

    /** The current row of a query. */
    Value row(Plan plan) {
        return arrays().row(plan, row, borrow, () -> arrays().id(row));
    }

    /**
     * Compiles the whole loop, for a body that no {@code break} can leave.
     *
     * @param atEnd runs when the loop ends, also by an exception
     */
    void forEach(Runnable body, Runnable atEnd) {
        Block outer = pass.graph.handler();
        pass.graph.useHandler(pass.cleanup(() -> {
            pass.linkage.call(Walk.class, "failedAt", false, walk, row);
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
            pass.linkage.call(Rows.class, "giveBack", false, rows, borrow.scope());
            pass.facts.forget(Borrow.VALID::equals);
        }
    }
}
