package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.compiler.link.CompiledClass;
import dev.mainspring.compiler.plain.PlainCode;
import dev.mainspring.world.query.Callee;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.schema.Term;
import dev.mainspring.world.storage.BorrowScope;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;

/** One pass over a whole system: its arguments, its loop over the rows if it has one, and its method. */
public final class SystemTranslation {
    private final Pass pass;
    private final Callee callee;
    private final List<Term> terms;
    private final WorldModel world;
    private final Reg rows;
    private final Reg from;
    private final Reg to;

    /** The arguments that do not come from a row. */
    private final Map<Integer, Reg> given = new HashMap<>();

    public SystemTranslation(Pass pass, Callee callee, PlainCode plain, Linker linker) {
        this.pass = pass;
        this.callee = callee;
        terms = callee.signature().terms();
        List<Reg> parameters = CompiledClass.RUN.parameterList().stream()
                .map(pass.graph::parameter)
                .toList();
        rows = parameters.get(1);
        from = parameters.get(3);
        to = parameters.get(4);
        world = new WorldModel(pass, plain, linker, parameters.get(0), callee.parallel());
        pass.use(world);
        world.admit(callee.signature());
        for (int i = 0; i < terms.size(); i++) {
            if (!terms.get(i).isFromRow()) {
                given.put(i, argument(parameters.get(2), i));
            }
        }
    }

    private Reg argument(Reg arguments, int index) {
        Class<?> declared =
                index == 0 ? callee.arguments().get(0) : callee.method().getParameterTypes()[index - 1];
        Reg argument = pass.graph.pure(Reg.OBJECT, Opcodes.AALOAD, arguments, pass.graph.constant(index));
        if (terms.get(index).source() == Term.Source.SUPPLIED) {
            argument = pass.linkage.call(Supplier.class, "get", false, argument);
        }
        if (declared.isPrimitive()) {
            return pass.linkage.handle(
                    MethodType.methodType(declared, Object.class),
                    false,
                    () -> MethodHandles.identity(Object.class).asType(MethodType.methodType(declared, Object.class)),
                    argument);
        }
        argument.known = declared;
        argument.nonNull = callee.arguments().get(index) != void.class;
        argument.meaning = index == 0 ? Pass.MODULE : null;
        return index == 0 ? argument : world.admit(argument, index, declared, callee);
    }

    public void translate() {
        pass.graph.useHandler(pass.cleanup(() -> {
            pass.facts.forget(group -> true);
            world.reportForLoops(0);
        }));
        if (callee.signature().perEntity()) {
            TableLoop loop = new TableLoop(
                    world,
                    callee.signature(),
                    Preloaded.load(world, rows, callee.signature(), Preloaded.Which.FIRST),
                    callee.parallel() ? List.of(from, to) : List.of());
            loop.forEach(() -> callForRow(loop), () -> {});
        } else if (!pass.reaches(() -> call(index -> Objects.requireNonNull(given.get(index))))) {
            return;
        }
        world.reportForLoops(0);
        pass.graph.leave();
    }

    private void callForRow(TableLoop loop) {
        // A Mut that may be kept ends with its call.
        Borrow borrow = loop.hasScope ? Borrow.of(pass, loop.borrow.scope(), null) : loop.borrow;
        Reg id = loop.arrays.id(loop.row);
        pass.graph.deferLast();
        call(index -> {
            Reg argument = given.get(index);
            if (argument == null) {
                return loop.arrays.term(index, loop.row, borrow, () -> id);
            }
            if (terms.get(index).source() == Term.Source.KEYED) {
                pass.linkage.call(LongConsumer.class, "accept", false, argument, id);
            }
            return argument;
        });
        if (loop.hasScope) {
            pass.linkage.call(BorrowScope.class, "end", false, borrow.scope());
        }
    }

    private void call(IntFunction<Value> argument) {
        int first = Modifier.isStatic(callee.method().getModifiers()) ? 1 : 0;
        pass.calls.inlineRoot(
                IntStream.range(first, terms.size()).mapToObj(argument).toList());
    }
}
