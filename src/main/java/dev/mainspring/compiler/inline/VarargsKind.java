package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The array of a varargs call, as its elements, while it is on the operand stack and nothing else has seen it. */
public record VarargsKind(Class<?> type, int length) implements Kind {
    @Override
    public List<Class<?>> partTypes() {
        return Collections.nCopies(length, type.getComponentType());
    }

    @Override
    public Reg build(Pass pass, List<Value> parts) {
        Reg[] elements = pass.heap.reals(parts, null);
        Reg array = pass.linkage.newArray(type, pass.graph.constant(length));
        for (int i = 0; i < length; i++) {
            pass.graph.effect(
                    Type.VOID_TYPE,
                    Opcodes.AASTORE,
                    pass.linkage.verifiedAs(array, Object[].class),
                    pass.graph.constant(i),
                    elements[i]);
        }
        return array;
    }

    /** The elements of such an array; null for any other value. */
    public static @Nullable List<Value> elements(Value value) {
        return value instanceof Virtual array
                        && array.kind instanceof VarargsKind
                        && !array.isObserved
                        && array.present.isTrue()
                ? array.parts
                : null;
    }
}
