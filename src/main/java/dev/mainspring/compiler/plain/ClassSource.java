package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.ir.ErasingWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** A class being generated: its fields, its methods, and the method handles that it holds as constants. */
public final class ClassSource {

    /** Emits instructions. */
    interface Code extends Consumer<GeneratorAdapter> {}

    private static final Type HANDLE = Type.getType(MethodHandle.class);

    private final ClassWriter writer = new ErasingWriter();
    private final List<MethodHandle> constants = new ArrayList<>();
    final Type type;

    ClassSource(String name, Class<?> superclass) {
        type = Type.getObjectType(name);
        Type parent = Type.getType(superclass);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, name, null, parent.getInternalName(), null);
        method("<init>", MethodType.methodType(void.class), code -> {
            code.loadThis();
            code.invokeConstructor(parent, Method.getMethod("void <init>()"));
        });
    }

    static Method signature(String name, MethodType type) {
        return new Method(name, type.toMethodDescriptorString());
    }

    static Code arg(int index) {
        return code -> code.loadArg(index);
    }

    /** Calls a constructor that takes nothing. */
    static Code create(Type type) {
        return code -> {
            code.newInstance(type);
            code.dup();
            code.invokeConstructor(type, Method.getMethod("void <init>()"));
        };
    }

    /** Emits a loop over a range of ints. The body is given the code that loads the current one. */
    static void loop(GeneratorAdapter code, Code from, Code to, UnaryOperator<Code> body) {
        int counter = code.newLocal(Type.INT_TYPE);
        from.accept(code);
        code.storeLocal(counter);
        Label done = code.newLabel();
        Label test = code.mark();
        code.loadLocal(counter);
        to.accept(code);
        code.ifICmp(GeneratorAdapter.GE, done);
        body.apply(load -> load.loadLocal(counter)).accept(code);
        code.iinc(counter, 1);
        code.goTo(test);
        code.mark(done);
    }

    void field(String name, Type fieldType) {
        writer.visitField(Opcodes.ACC_PUBLIC, name, fieldType.getDescriptor(), null, null);
    }

    /** Adds a method that returns what the body leaves on the stack. */
    void method(String name, MethodType methodType, Code body) {
        add(Opcodes.ACC_PUBLIC, name, methodType, body);
    }

    /** Calls a method of the object whose method is being emitted. */
    Code callOwn(String name, MethodType methodType, Code... arguments) {
        return code -> {
            code.loadThis();
            List.of(arguments).forEach(argument -> argument.accept(code));
            code.invokeVirtual(type, signature(name, methodType));
        };
    }

    void staticMethod(String name, MethodType methodType, Code body) {
        add(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, name, methodType, body);
    }

    private void add(int access, String name, MethodType methodType, Code body) {
        GeneratorAdapter code = new GeneratorAdapter(access, signature(name, methodType), null, null, writer);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    /** Calls a handle from a static final field, which the JIT inlines like a direct call. References are erased. */
    Code call(MethodHandle handle, List<Code> arguments) {
        MethodType erased = handle.type().erase();
        String field = "H" + constants.size();
        constants.add(handle.asType(erased));
        writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, field, HANDLE.getDescriptor(), null, null);
        return code -> {
            code.getStatic(type, field, HANDLE);
            arguments.forEach(argument -> argument.accept(code));
            code.invokeVirtual(HANDLE, signature("invokeExact", erased));
        };
    }

    List<MethodHandle> constants() {
        return constants;
    }

    /** Finishes the class. As it initialises, it takes its constants from its {@link Generator}, one by one. */
    byte[] bytes() {
        add(Opcodes.ACC_STATIC, "<clinit>", MethodType.methodType(void.class), code -> {
            for (int i = 0; i < constants.size(); i++) {
                code.push(type);
                code.invokeVirtual(Type.getType(Class.class), Method.getMethod("ClassLoader getClassLoader()"));
                code.push(i);
                code.invokeInterface(Type.getType(IntFunction.class), Method.getMethod("Object apply(int)"));
                code.checkCast(HANDLE);
                code.putStatic(type, "H" + i, HANDLE);
            }
        });
        return writer.toByteArray();
    }
}
