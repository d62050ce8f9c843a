package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.ClassSource.Code;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Writes or moves one row of a list of stores. A loop over them costs a virtual call for each, so a list that is used much
 * gets one of these, in which each call has one target and inlines.
 */
@Internal
public abstract class RowCode {

    /** After so many uses a class of its own is worth generating. */
    static final int HOT = 100;

    protected abstract void bind(Store[] stores);

    /** Writes a value to each store, unless the values are not of their types, in their order. */
    protected abstract boolean write(int row, Object[] values, int from, int count);

    /** Calls {@link Store#move} on each store, with its twin. */
    protected abstract void move(@Nullable Store[] twins, int row, int targetRow, int last);

    static Supplier<RowCode> generate(List<Layout> layouts, Generator generator) {
        ClassSource source = generator.begin("Row", RowCode.class);
        source.method("bind", MethodType.methodType(void.class, Store[].class), code -> {
            for (int i = 0; i < layouts.size(); i++) {
                Type store = layouts.get(i).storeClass;
                source.field("store" + i, store);
                code.loadThis();
                code.loadArg(0);
                code.push(i);
                code.arrayLoad(RowSource.OBJECT);
                code.checkCast(store);
                code.putField(source.type, "store" + i, store);
            }
        });
        MethodType write = MethodType.methodType(boolean.class, int.class, Object[].class, int.class, int.class);
        source.method("write", write, code -> emitWrite(source, layouts, code));
        MethodType move = MethodType.methodType(void.class, Store[].class, int.class, int.class, int.class);
        source.method(
                "move",
                move,
                code -> forEach(source, layouts, code, "move", Layout.MOVE, i -> {
                    code.loadArg(1);
                    code.loadArg(0);
                    code.push(i);
                    code.arrayLoad(RowSource.OBJECT);
                    code.loadArgs(2, 2);
                }));
        return generator.define(source, RowCode.class);
    }

    private static void emitWrite(ClassSource source, List<Layout> layouts, GeneratorAdapter code) {
        Label others = code.newLabel();
        code.loadArg(3);
        code.push(layouts.size());
        code.ifICmp(GeneratorAdapter.NE, others);
        List<Code> values = new ArrayList<>();
        for (Layout layout : layouts) {
            Code value = RowSource.inLocals(code).keep(RowSource.OBJECT, load -> {
                load.loadArgs(1, 2);
                load.push(values.size());
                load.math(GeneratorAdapter.ADD, Type.INT_TYPE);
                load.arrayLoad(RowSource.OBJECT);
            });
            values.add(value);
            MethodHandle test = Handles.find(RowCode.class, "is").bindTo(layout.type());
            source.call(test, List.of(value)).accept(code);
            code.ifZCmp(GeneratorAdapter.EQ, others);
        }
        forEach(source, layouts, code, "write", Layout.WRITE, i -> {
            code.loadArg(0);
            values.get(i).accept(code);
        });
        code.push(true);
        code.returnValue();
        code.mark(others);
        code.push(false);
    }

    static boolean is(Class<?> type, @Nullable Object value) {
        return type.isInstance(value);
    }

    private static void forEach(
            ClassSource source,
            List<Layout> layouts,
            GeneratorAdapter code,
            String method,
            MethodType type,
            IntConsumer arguments) {
        for (int i = 0; i < layouts.size(); i++) {
            if (!layouts.get(i).leaves().isEmpty()) {
                code.loadThis();
                code.getField(source.type, "store" + i, layouts.get(i).storeClass);
                arguments.accept(i);
                code.invokeVirtual(layouts.get(i).storeClass, ClassSource.signature(method, type));
            }
        }
    }
}
