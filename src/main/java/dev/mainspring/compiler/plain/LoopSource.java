package dev.mainspring.compiler.plain;

import static dev.mainspring.compiler.plain.ClassSource.arg;

import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.query.RowLoop;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.Store;
import dev.mainspring.world.storage.Table;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Generates the code that calls a plan's method handle: in a loop over a table's rows, or once. */
record LoopSource(PlainCode linker, String name, MethodHandle target, Signature signature) {
    private static final MethodType RUN = MethodType.methodType(
            void.class, Table.class, Store[].class, int.class, int.class, BorrowScope.class, Object.class);

    RowLoop generateLoop() {
        ClassSource source = linker.generator.begin(name, RowLoop.class);
        source.rootMethod(
                "run", RUN, code -> emitLoop(source, code, target.type().returnType() == void.class));
        return linker.generator.define(source, RowLoop.class).get();
    }

    private void emitLoop(ClassSource source, GeneratorAdapter code, boolean system) {
        RowSource.Hoist inLocal = RowSource.inLocals(code);
        int row = code.newLocal(Type.INT_TYPE);
        Code arguments = load -> {
            load.loadArg(5);
            load.checkCast(Type.getType(Object[].class));
        };
        Code ticket = inLocal.keep(Type.LONG_TYPE, RowSource.ticketOf(arg(4)));
        RowSource rows =
                new RowSource(linker, source, inLocal, arg(0), arg(1), arg(4), ticket, load -> load.loadLocal(row));
        Code call = source.call(target, rows.arguments(signature.terms(), system ? arguments : null));
        code.loadArg(2);
        code.storeLocal(row);
        Label done = code.newLabel();
        Label test = code.mark();
        code.loadLocal(row);
        code.loadArg(3);
        code.ifICmp(GeneratorAdapter.GE, done);
        if (system) {
            call.accept(code);
        } else {
            code.loadArg(5);
            call.accept(code);
            code.invokeInterface(Type.getType(Consumer.class), Method.getMethod("void accept(Object)"));
        }
        code.iinc(row, 1);
        code.goTo(test);
        code.catchException(test, code.mark(), Type.getType(Throwable.class));
        code.loadArg(4);
        code.loadLocal(row);
        code.putField(RowSource.SCOPE, "failedRow", Type.INT_TYPE);
        code.throwException();
        code.mark(done);
    }

    RowLoop generateSingle() {
        ClassSource source = linker.generator.begin(name, RowLoop.class);
        List<Term> terms = signature.terms();
        if (target.type().returnType() == void.class) {
            List<Code> arguments = IntStream.range(0, terms.size())
                    .mapToObj(i -> RowSource.given(terms.get(i), arg(0), i))
                    .toList();
            source.rootMethod(
                    "call", MethodType.methodType(void.class, Object[].class), source.call(target, arguments));
        } else {
            RowSource rows = new RowSource(
                    linker, source, (type, value) -> value, arg(0), arg(1), arg(3), RowSource.ticketOf(arg(3)), arg(2));
            source.method(
                    "row",
                    MethodType.methodType(Object.class, Table.class, Store[].class, int.class, BorrowScope.class),
                    source.call(target, rows.arguments(terms, null)));
        }
        return linker.generator.define(source, RowLoop.class).get();
    }
}
