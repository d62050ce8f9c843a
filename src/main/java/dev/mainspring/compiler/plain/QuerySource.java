package dev.mainspring.compiler.plain;

import static dev.mainspring.compiler.plain.ClassSource.arg;

import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.query.Match;
import dev.mainspring.world.query.RowIterator;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.query.Walk;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Generates a plan's {@link TableQuery} and its {@link RowIterator}. The step to the next table is written out inside
 * {@code hasNext}: it is too rare to be inlined, and a call in the user's loop would keep all its values out of registers.
 */
final class QuerySource {
    private static final Type WALK = Type.getType(Walk.class);
    private static final Type MATCH = Type.getType(Match.class);
    private static final Type INT = Type.INT_TYPE;

    private final PlainCode linker;
    private final ClassSource query;
    private final ClassSource iterator;

    /** Each sets a field of the iterator from the match in {@link #matchLocal}. */
    private final List<Code> entering = new ArrayList<>();

    private int matchLocal;
    private final Code match = code -> code.loadLocal(matchLocal);
    private final Code table = RowSource.field(match, MATCH, "table", Type.getType(Table.class));

    QuerySource(PlainCode linker, String name) {
        this.linker = linker;
        query = linker.generator.begin(name, TableQuery.class);
        iterator = linker.generator.begin(name, RowIterator.class);
    }

    Supplier<?> generate(MethodHandle row, Signature signature) {
        RowSource rows = new RowSource(
                linker,
                iterator,
                this::keep,
                table,
                RowSource.field(match, MATCH, "stores", Type.getType(Store[].class)),
                own("scope", RowSource.SCOPE),
                own("ticket", Type.LONG_TYPE),
                arg(0));
        Code build = iterator.call(row, rows.arguments(signature.terms(), null));
        iterator.method("build", MethodType.methodType(Object.class, int.class), build);
        iterator.method("hasNext", MethodType.methodType(boolean.class), code -> emitHasNext(code, signature));
        Supplier<?> unused = linker.generator.define(iterator, RowIterator.class);
        query.method("newIterator", MethodType.methodType(RowIterator.class), ClassSource.create(iterator.type));
        return linker.generator.define(query, TableQuery.class);
    }

    private void emitHasNext(GeneratorAdapter code, Signature signature) {
        matchLocal = code.newLocal(MATCH);
        Label more = code.newLabel();
        Label none = code.newLabel();
        ifRowsLeft(code, more);
        if (signature.isWatching()) {
            nextRun(code, none);
        } else {
            nextTable(code, none);
        }
        entering.forEach(step -> step.accept(code));
        code.mark(more);
        code.push(true);
        code.returnValue();
        code.mark(none);
        own("walk", WALK).accept(code);
        code.invokeVirtual(WALK, Method.getMethod("void finish()"));
        code.push(false);
    }

    private void ifRowsLeft(GeneratorAdapter code, Label target) {
        own("row", INT).accept(code);
        own("end", INT).accept(code);
        code.ifICmp(GeneratorAdapter.LT, target);
    }

    private void nextTable(GeneratorAdapter code, Label none) {
        Code size = RowSource.field(table, Type.getType(Table.class), "size", INT);
        own("entered", INT).accept(code);
        ofWalk("size", int.class).accept(code);
        code.ifICmp(GeneratorAdapter.GE, none);
        ofWalk("matches", Match[].class).accept(code);
        own("entered", INT).accept(code);
        code.arrayLoad(MATCH);
        code.storeLocal(matchLocal);
        assign(code, "entered", INT, sum -> {
            own("entered", INT).accept(sum);
            sum.push(1);
            sum.math(GeneratorAdapter.ADD, INT);
        });
        assign(code, "row", INT, zero -> zero.push(0));
        assign(code, "end", INT, size);
    }

    private void nextRun(GeneratorAdapter code, Label none) {
        own("walk", WALK).accept(code);
        code.invokeVirtual(WALK, Method.getMethod("boolean seek()"));
        code.ifZCmp(GeneratorAdapter.EQ, none);
        ofWalk("match", Match.class).accept(code);
        code.storeLocal(matchLocal);
        assign(code, "row", INT, ofWalk("row", int.class));
        assign(code, "end", INT, ofWalk("end", int.class));
    }

    private Code keep(Type type, Code value) {
        String field = "kept" + entering.size();
        iterator.field(field, type);
        entering.add(code -> assign(code, field, type, value));
        return own(field, type);
    }

    private Code own(String field, Type type) {
        return RowSource.field(GeneratorAdapter::loadThis, iterator.type, field, type);
    }

    private Code ofWalk(String field, Class<?> type) {
        return RowSource.field(own("walk", WALK), WALK, field, Type.getType(type));
    }

    private void assign(GeneratorAdapter code, String field, Type type, Code value) {
        code.loadThis();
        value.accept(code);
        code.putField(iterator.type, field, type);
    }
}
