package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.ir.Reg;
import dev.mainspring.compiler.ir.Value;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;

/** An {@link Optional} or a boxed number, as its one value. */
public record WrapperKind(Class<?> type, Class<?> value) implements Kind {
    public static final WrapperKind OPTIONAL = new WrapperKind(Optional.class, Object.class);

    /** Empty unless the type is the box of a primitive. */
    static Optional<WrapperKind> ofBox(Class<?> type) {
        Class<?> primitive = MethodType.methodType(type).unwrap().returnType();
        return primitive == type || type == Void.class
                ? Optional.empty()
                : Optional.of(new WrapperKind(type, primitive));
    }

    @Override
    public List<Class<?>> partTypes() {
        return List.of(value);
    }

    @Override
    public Reg build(Pass pass, List<Value> parts) {
        Executable factory = ClassFiles.method(
                type, value.isPrimitive() ? "valueOf" : "ofNullable", MethodType.methodType(type, value));
        return pass.linkage.invoke(
                Opcodes.INVOKESTATIC, type, type, factory, false, pass.heap.real(parts.get(0), Reg.typeOf(value)));
    }

    @Override
    public boolean canOpen() {
        return value.isPrimitive();
    }

    @Override
    public Reg part(Pass pass, Reg object, int index) {
        return pass.linkage.orElse(
                object, value, () -> MethodHandles.identity(type).asType(MethodType.methodType(value, type)), null);
    }
}
