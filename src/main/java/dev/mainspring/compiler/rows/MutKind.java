package dev.mainspring.compiler.rows;

import dev.mainspring.compiler.inline.Kind;
import dev.mainspring.compiler.inline.Pass;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import dev.mainspring.world.Mut;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.BorrowScope;
import dev.mainspring.world.storage.ChangeMarks;
import dev.mainspring.world.storage.ColumnMut;
import dev.mainspring.world.storage.Store;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A {@link Mut}, as its store, its change marks, its row, its scope, its ticket, and then the arrays of its columns. */
record MutKind(Layout layout, Supplier<ColumnMut> muts) implements Kind {
    static final int STORE = 0;
    static final int MARKS = 1;
    static final int ROW = 2;
    static final int SCOPE = 3;
    static final int TICKET = 4;
    static final int ARRAYS = 5;

    @Override
    public Class<?> type() {
        return Mut.class;
    }

    @Override
    public List<Class<?>> partTypes() {
        return Stream.<Class<?>>concat(
                        Stream.of(Store.class, ChangeMarks.class, int.class, BorrowScope.class, long.class),
                        layout.columns().stream()
                                .map(column -> column.columnType().arrayType()))
                .toList();
    }

    @Override
    public Reg build(Pass pass, List<Value> parts) {
        // A constant constructor, so that the JIT can still remove the object where it inlines the method that gets it.
        Reg mut = pass.linkage.handle(
                MethodType.methodType(ColumnMut.class),
                false,
                () -> MethodHandles.publicLookup()
                        .findConstructor(muts.get().getClass(), MethodType.methodType(void.class)));
        return pass.linkage.call(
                ColumnMut.class,
                "at",
                false,
                mut,
                (Reg) parts.get(STORE),
                (Reg) parts.get(ROW),
                (Reg) parts.get(SCOPE),
                (Reg) parts.get(TICKET));
    }
}
