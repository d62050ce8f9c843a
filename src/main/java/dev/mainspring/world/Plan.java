package dev.mainspring.world;

import static dev.mainspring.world.ClassSource.arg;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.ClassSource.Code;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** A method handle linked to its terms. It knows no world, so every engine of an application shares it. */
@Internal
public final class Plan {

    private static final MethodType RUN = MethodType.methodType(
            void.class, Table.class, Store[].class, int.class, int.class, Lease.class, Object.class);

    /** Past this many copies of a loop, the first serves the rest. */
    private static final int MAX_COPIES = 32;

    private record Copy(Class<?> input, long absent, RowLoop loop) {}

    private final Linker linker;
    private final MethodHandle target;
    private volatile Copy[] copies = {};
    private volatile @Nullable RowLoop single;
    private volatile @Nullable Supplier<?> queries;
    final String name;
    private final Shape shape;

    Plan(Linker linker, String name, MethodHandle target, Shape shape) {
        this.linker = linker;
        this.name = name;
        this.shape = shape;
        this.target = target.asType(MethodType.genericMethodType(shape.terms().size())
                .changeReturnType(target.type().returnType() == void.class ? void.class : Object.class));
        shape.terms().stream().filter(Term::isComponent).forEach(term -> linker.layout(term.component()));
    }

    public Shape shape() {
        return shape;
    }

    /**
     * The JIT keeps one profile for each method, so the loop is copied for each class of input and each set of absent
     * optional components. In every copy the consumer then inlines, and the branches on presence go away.
     */
    RowLoop loop(Class<?> input, long absent) {
        Copy[] known = copies;
        for (Copy copy : known) {
            if (copy.input == input && copy.absent == absent) {
                return copy.loop;
            }
        }
        return known.length < MAX_COPIES ? addCopy(input, absent) : known[0].loop;
    }

    private synchronized RowLoop addCopy(Class<?> input, long absent) {
        ClassSource source = linker.generator.begin(name, RowLoop.class);
        source.rootMethod("run", RUN, code -> emitLoop(source, code, input == Object[].class));
        RowLoop loop = linker.generator.define(source, RowLoop.class).get();
        Copy[] more = Arrays.copyOf(copies, copies.length + 1);
        more[copies.length] = new Copy(input, absent, loop);
        copies = more;
        return loop;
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
        Code call = source.call(target, rows.arguments(shape.terms(), system ? arguments : null));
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
        code.putField(RowSource.LEASE, "failedRow", Type.INT_TYPE);
        code.throwException();
        code.mark(done);
    }

    /** The code for one call: of a method that is not per entity, or for one row of a query. */
    public RowLoop single() {
        RowLoop known = single;
        if (known == null) {
            known = generateSingle();
            single = known;
        }
        return known;
    }

    private RowLoop generateSingle() {
        ClassSource source = linker.generator.begin(name, RowLoop.class);
        List<Term> terms = shape.terms();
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
                    MethodType.methodType(Object.class, Table.class, Store[].class, int.class, Lease.class),
                    source.call(target, rows.arguments(terms, null)));
        }
        return linker.generator.define(source, RowLoop.class).get();
    }

    TableQuery<?> newQuery() {
        Supplier<?> known = queries;
        if (known == null) {
            known = new QuerySource(linker, name).generate(target, shape);
            queries = known;
        }
        return (TableQuery<?>) known.get();
    }
}
