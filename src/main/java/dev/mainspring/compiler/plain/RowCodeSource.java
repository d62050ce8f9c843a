package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.plain.ClassSource.Code;
import dev.mainspring.world.storage.RowCode;
import dev.mainspring.world.storage.Store;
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

/** Generates a {@link RowCode}. */
final class RowCodeSource {
    private RowCodeSource() {}

    static Supplier<RowCode> generate(List<StoreSource> layouts, Generator generator) {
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
        MethodType write = MethodType.methodType(boolean.class, int.class, Object[].class);
        source.method("write", write, code -> emitWrite(source, layouts, code));
        MethodType move = MethodType.methodType(void.class, Store[].class, int.class, int.class, int.class);
        source.method(
                "move",
                move,
                code -> forEach(source, layouts, code, "move", StoreSource.MOVE, i -> {
                    code.loadArg(1);
                    code.loadArg(0);
                    code.push(i);
                    code.arrayLoad(RowSource.OBJECT);
                    code.loadArgs(2, 2);
                }));
        return generator.define(source, RowCode.class);
    }

    private static void emitWrite(ClassSource source, List<StoreSource> layouts, GeneratorAdapter code) {
        Label others = code.newLabel();
        code.loadArg(1);
        code.arrayLength();
        code.push(layouts.size());
        code.ifICmp(GeneratorAdapter.NE, others);
        List<Code> values = new ArrayList<>();
        for (StoreSource layout : layouts) {
            Code value = RowSource.inLocals(code).keep(RowSource.OBJECT, load -> {
                load.loadArg(1);
                load.push(values.size());

                load.arrayLoad(RowSource.OBJECT);
            });
            values.add(value);
            MethodHandle test = Handles.find(RowCodeSource.class, "is").bindTo(layout.type());
            source.call(test, List.of(value)).accept(code);
            code.ifZCmp(GeneratorAdapter.EQ, others);
        }
        forEach(source, layouts, code, "write", StoreSource.WRITE, i -> {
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
            List<StoreSource> layouts,
            GeneratorAdapter code,
            String method,
            MethodType type,
            IntConsumer arguments) {
        for (int i = 0; i < layouts.size(); i++) {
            if (!layouts.get(i).columns().isEmpty()) {
                code.loadThis();
                code.getField(source.type, "store" + i, layouts.get(i).storeClass);
                arguments.accept(i);
                code.invokeVirtual(layouts.get(i).storeClass, ClassSource.signature(method, type));
            }
        }
    }
}
