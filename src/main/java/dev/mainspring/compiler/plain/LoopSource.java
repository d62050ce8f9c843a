package dev.mainspring.compiler.plain;

import static dev.mainspring.compiler.plain.ClassSource.arg;

import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.query.Match;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.RowLoop;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.query.Walk;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.ColumnMut;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Generates the code that calls a plan's method handle with real records. Where the JIT inlines the method, it removes
 * them again, which it can only do for code that has a single target. So each plan gets classes of its own.
 */
record LoopSource(PlainCode plain, Plan plan) {
    private static final Type MATCH = Type.getType(Match.class);
    private static final Type WALK = Type.getType(Walk.class);
    private static final Code TABLE = RowSource.field(arg(0), MATCH, "table", Type.getType(Table.class));
    private static final Code STORES = RowSource.field(arg(0), MATCH, "stores", Type.getType(Store[].class));

    RowLoop loop() {
        ClassSource source = plain.generator.begin(plan.name, RowLoop.class);
        MethodType run = MethodType.methodType(void.class, Match.class, Walk.class, BorrowScope.class, Object.class);
        source.method("run", run, code -> emitLoop(source, code));
        return plain.generator.define(source, RowLoop.class).get();
    }

    private void emitLoop(ClassSource source, GeneratorAdapter code) {
        boolean isSystem = plan.target.type().returnType() == void.class;
        RowSource.Hoist inLocal = RowSource.inLocals(code);
        int row = code.newLocal(Type.INT_TYPE);
        Code given = load -> {
            load.loadArg(3);
            load.checkCast(Type.getType(Object[].class));
        };
        Code ticket = inLocal.keep(Type.LONG_TYPE, RowSource.ticketOf(arg(2)));
        Code end = inLocal.keep(Type.INT_TYPE, RowSource.field(arg(1), WALK, "end", Type.INT_TYPE));
        List<Code> arguments = new RowSource(
                        plain, source, inLocal, TABLE, STORES, arg(2), ticket, load -> load.loadLocal(row))
                .arguments(plan.signature().terms(), isSystem ? given : null);
        RowSource.field(arg(1), WALK, "row", Type.INT_TYPE).accept(code);
        code.storeLocal(row);
        Label done = code.newLabel();
        Label test = code.mark();
        code.loadLocal(row);
        end.accept(code);
        code.ifICmp(GeneratorAdapter.GE, done);
        if (isSystem) {
            callAndExpire(source, code, arguments);
        } else {
            code.loadArg(3);
            source.call(plan.target, arguments).accept(code);
            code.invokeInterface(Type.getType(Consumer.class), Method.getMethod("void accept(Object)"));
        }
        code.iinc(row, 1);
        code.goTo(test);
        code.catchException(test, code.mark(), Type.getType(Throwable.class));
        code.loadArg(1);
        code.loadLocal(row);
        code.invokeVirtual(WALK, Method.getMethod("void failedAt(int)"));
        code.throwException();
        code.mark(done);
    }

    /** A system's own {@code Mut}s end with its call. Where they did not escape, the JIT removes these stores too. */
    private void callAndExpire(ClassSource source, GeneratorAdapter code, List<Code> arguments) {
        List<Code> muts = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (plan.signature().terms().get(i).source() == Term.Source.WRITE) {
                arguments.set(i, RowSource.inLocals(code).keep(Type.getType(ColumnMut.class), arguments.get(i)));
                muts.add(arguments.get(i));
            }
        }
        source.call(plan.target, arguments).accept(code);
        for (Code mut : muts) {
            Label absent = code.newLabel();
            mut.accept(code);
            code.ifNull(absent);
            mut.accept(code);
            code.push(-1L);
            code.putField(Type.getType(ColumnMut.class), "ticket", Type.LONG_TYPE);
            code.mark(absent);
        }
    }

    SystemCode call() {
        ClassSource source = plain.generator.begin(plan.name, SystemCode.class);
        List<Term> terms = plan.signature().terms();
        List<Code> arguments = IntStream.range(0, terms.size())
                .mapToObj(i -> RowSource.given(terms.get(i), arg(2), i))
                .toList();
        source.method("run", SequenceSource.RUN, source.call(plan.target, arguments));
        return plain.generator.define(source, SystemCode.class).get();
    }

    Supplier<?> queries() {
        ClassSource source = plain.generator.begin(plan.name, TableQuery.class);
        RowSource rows = new RowSource(
                plain, source, (type, value) -> value, TABLE, STORES, arg(2), RowSource.ticketOf(arg(2)), arg(1));
        source.method(
                "build",
                MethodType.methodType(Object.class, Match.class, int.class, BorrowScope.class),
                source.call(plan.target, rows.arguments(plan.signature().terms(), null)));
        return plain.generator.define(source, TableQuery.class);
    }
}
