package dev.mainspring.compiler.link;

import dev.mainspring.compiler.classfile.Body;
import dev.mainspring.compiler.ir.Emitter;
import dev.mainspring.compiler.ir.ErasingWriter;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.world.query.Compilation;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.storage.Storage;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * The class of one compiled system, and its loader. The class has the name of the user's, so that stack traces, thread
 * dumps and profilers show the system as it was written.
 */
public final class CompiledClass extends ClassLoader {
    /** The parameters of the compiled method, which are those of {@link SystemCode#run}. */
    public static final MethodType RUN =
            MethodType.methodType(void.class, Storage.class, Rows.class, Object[].class, int.class, int.class);

    /** HotSpot does not compile a method of more than 8,000 bytes. */
    private static final int MAX_BYTES = 8000;

    private static final Handle BOOTSTRAP = new Handle(
            Opcodes.H_INVOKESTATIC,
            Type.getInternalName(Support.class),
            "bootstrap",
            MethodType.methodType(CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class, int.class)
                    .toMethodDescriptorString(),
            false);

    private final Body root;
    final List<MethodHandle> handles = new ArrayList<>();

    public CompiledClass(Body root) {
        super(root.owner.getClassLoader());
        this.root = root;
    }

    /** Whether the compiled class can name the type itself, with no method handle. */
    boolean sees(Class<?> type) {
        if (type.isArray()) {
            return sees(type.getComponentType());
        }
        if (type.isPrimitive()) {
            return true;
        }
        try {
            return type != root.owner
                    && Modifier.isPublic(type.getModifiers())
                    && type.getModule().isExported(type.getPackageName())
                    && Class.forName(type.getName(), false, getParent()) == type;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** Calls a handle whose references are erased. The JIT treats it as a constant, and inlines it. */
    void call(MethodVisitor code, MethodHandle handle) {
        code.visitInvokeDynamicInsn("call", handle.type().toMethodDescriptorString(), BOOTSTRAP, handles.size());
        handles.add(handle);
    }

    /** Empty if the method would be too long for the JIT. */
    public Optional<Compilation> define(Graph graph, BooleanSupplier usable) throws ReflectiveOperationException {
        ClassWriter writer = writer(root.file.name, Object.class);
        GeneratorAdapter code = namesake(writer, RUN);
        List<String> notes = Emitter.emit(graph, code.getDelegate());
        Label end = new Label();
        code.visitLabel(end);
        if (end.getOffset() > MAX_BYTES) {
            return Optional.empty();
        }
        try {
            code.endMethod();
        } catch (LimitExceededException e) {
            return Optional.empty();
        }
        Class.forName(define(writer).getName(), true, this);
        SystemCode entry =
                define(entry()).asSubclass(SystemCode.class).getConstructor().newInstance();
        return Optional.of(new Compilation(entry, notes, usable));
    }

    /** In place of {@link #define}: a method that only calls the handle, from that line. */
    MethodHandle relay(int line, MethodHandle target) throws ReflectiveOperationException {
        ClassWriter writer = writer(root.file.name, Object.class);
        GeneratorAdapter code = namesake(writer, target.type());
        code.visitLineNumber(Math.max(0, line), code.mark());
        code.loadArgs();
        call(code, target);
        code.returnValue();
        code.endMethod();
        return MethodHandles.publicLookup().findStatic(define(writer), name(), target.type());
    }

    private String name() {
        return root.node.name.replace("<init>", "new");
    }

    private GeneratorAdapter namesake(ClassWriter writer, MethodType type) {
        writer.visitSource(root.file.sourceFile, null);
        return new GeneratorAdapter(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC,
                new Method(name(), type.toMethodDescriptorString()),
                null,
                null,
                writer);
    }

    private ClassWriter entry() {
        ClassWriter writer = writer("dev/mainspring/linked/Compiled", SystemCode.class);
        GeneratorAdapter code =
                new GeneratorAdapter(Opcodes.ACC_PUBLIC, Method.getMethod("void <init>()"), null, null, writer);
        code.loadThis();
        code.invokeConstructor(Type.getType(SystemCode.class), Method.getMethod("void <init>()"));
        code.returnValue();
        code.endMethod();
        code = new GeneratorAdapter(
                Opcodes.ACC_PUBLIC, new Method("run", RUN.toMethodDescriptorString()), null, null, writer);
        code.loadArgs();
        code.invokeStatic(
                Type.getObjectType(root.file.name), new Method(root.node.name, RUN.toMethodDescriptorString()));
        code.returnValue();
        code.endMethod();
        return writer;
    }

    private static ClassWriter writer(String name, Class<?> superclass) {
        ClassWriter writer = new ErasingWriter();
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL,
                name,
                null,
                Type.getInternalName(superclass),
                null);
        return writer;
    }

    private Class<?> define(ClassWriter writer) {
        byte[] bytes = writer.toByteArray();
        return defineClass(null, bytes, 0, bytes.length);
    }
}
