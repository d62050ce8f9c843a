package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.ClassSource.Code;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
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

    /** Writes a value to each store. */
    protected abstract void write(Store[] stores, int row, Object[] values, int from);

    /** Calls {@link Store#move} on each store, with its twin. */
    protected abstract void move(Store[] stores, @Nullable Store[] twins, int row, int targetRow, int last);

    static RowCode generate(List<Layout> layouts, Generator generator) {
        ClassSource source = generator.begin("Row", RowCode.class);
        MethodType write = MethodType.methodType(void.class, Store[].class, int.class, Object[].class, int.class);
        source.method(
                "write",
                write,
                code -> forEach(layouts, code, "write", Layout.WRITE, i -> {
                    code.loadArg(1);
                    element(code, 2, index -> {
                        code.loadArg(3);
                        code.push(i);
                        code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
                    });
                }));
        MethodType move =
                MethodType.methodType(void.class, Store[].class, Store[].class, int.class, int.class, int.class);
        source.method(
                "move",
                move,
                code -> forEach(layouts, code, "move", Layout.MOVE, i -> {
                    code.loadArg(2);
                    element(code, 1, index -> code.push(i));
                    code.loadArgs(3, 2);
                }));
        return generator.define(source, RowCode.class).get();
    }

    private static void forEach(
            List<Layout> layouts, GeneratorAdapter code, String method, MethodType type, IntConsumer arguments) {
        for (int i = 0; i < layouts.size(); i++) {
            int position = i;
            if (!layouts.get(i).leaves().isEmpty()) {
                element(code, 0, index -> code.push(position));
                code.checkCast(layouts.get(i).storeClass);
                arguments.accept(i);
                code.invokeVirtual(layouts.get(i).storeClass, ClassSource.signature(method, type));
            }
        }
    }

    private static void element(GeneratorAdapter code, int array, Code index) {
        code.loadArg(array);
        index.accept(code);
        code.arrayLoad(RowSource.OBJECT);
    }
}
