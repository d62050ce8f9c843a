package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Call;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.inline.Virtual;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.Mut;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.Store;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Compiles the methods of a {@link Mut} to loads and stores. */
final class Muts {
    private final Pass pass;
    private final Columns columns;

    Muts(Pass pass, Columns columns) {
        this.pass = pass;
        this.columns = columns;
    }

    @Nullable
    Value call(Virtual mut, Layout layout, Call call) {
        if (!Set.of("get", "set", "setIfChanged").contains(call.name())) {
            return null;
        }
        new Borrow(mut.reg(MutKind.SCOPE), mut.reg(MutKind.TICKET), null).require(pass, "requireMut");
        if (call.name().equals("set")) {
            set(mut, layout, call.arguments().get(1));
            return Value.NONE;
        }
        Value current = read(layout, mut.reg(MutKind.STORE), arrays(mut), mut.reg(MutKind.ROW));
        if (call.name().equals("get")) {
            return current;
        }
        Value wanted = call.arguments().get(1);
        Call equals = new Call(
                Opcodes.INVOKEVIRTUAL,
                layout.type(),
                layout.type(),
                "equals",
                MethodType.methodType(boolean.class, Object.class),
                List.of(current, wanted));
        return pass.choose(Opcodes.IFNE, List.of((Reg) pass.calls.invoke(equals)), () -> pass.graph.constant(0), () -> {
            set(mut, layout, wanted);
            return pass.graph.constant(1);
        });
    }

    private static List<Reg> arrays(Virtual mut) {
        return IntStream.range(MutKind.ARRAYS, mut.parts.size())
                .mapToObj(mut::reg)
                .toList();
    }

    Value read(Layout layout, Reg store, List<Reg> arrays, Reg row) {
        if (columns.canSplit(layout)) {
            return columns.read(layout, arrays, row);
        }
        pass.calls.mayDoAnything();
        Reg component = pass.linkage.call(Store.class, "read", false, store, row);
        pass.noteAllocation(
                layout.type().getSimpleName(),
                "its constructor, or that of a record in it, does more than check and adjust its fields");
        component.known = layout.type();
        component.nonNull = true;
        return component;
    }

    private void set(Virtual mut, Layout layout, Value component) {
        Reg row = mut.reg(MutKind.ROW);
        Runnable plainly = () -> pass.linkage.call(
                Store.class,
                "write",
                false,
                mut.reg(MutKind.STORE),
                row,
                pass.heap.real(component, "it is written whole"));
        if (columns.canSplit(layout, component)) {
            columns.write(layout, arrays(mut), row, columns.split(layout, component, plainly));
        } else {
            pass.calls.mayDoAnything();
            plainly.run();
        }
        Reg marks = mut.reg(MutKind.MARKS);
        pass.unless(
                Opcodes.IFNULL,
                List.of(marks),
                () -> pass.linkage.call(BorrowScope.class, "mark", false, mut.reg(MutKind.SCOPE), marks, row));
    }
}
