package dev.mainspring.compiler.link;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Unsupported;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Gives the compiler the access that a class's own code has. */
public final class Lookups {
    private final Map<Class<?>, MethodHandles.Lookup> lookups = new ConcurrentHashMap<>();

    private final Map<InvokeDynamicInsnNode, MethodHandle> sites = new HashMap<>();

    MethodHandles.Lookup in(Class<?> type) {
        return lookups.computeIfAbsent(type, Lookups::open);
    }

    private static MethodHandles.Lookup open(Class<?> type) {
        if (ClassFiles.isJdk(type)) {
            return MethodHandles.publicLookup();
        }
        try {
            MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
            if (lookup.hasFullPrivilegeAccess()) {
                return lookup;
            }
            // A lambda needs full access, which only a class of the same loader can hand out.
            MethodHandle neighbour = neighbour(
                    lookup,
                    MethodType.methodType(MethodHandles.Lookup.class),
                    code -> code.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(MethodHandles.class),
                            "lookup",
                            MethodType.methodType(MethodHandles.Lookup.class).toMethodDescriptorString(),
                            false));
            return MethodHandles.privateLookupIn(type, (MethodHandles.Lookup) neighbour.invoke());
        } catch (Throwable e) {
            throw new Unsupported("the package of " + type.getSimpleName() + " is not open to the engine");
        }
    }

    /** Runs the bootstrap method of an instruction, once, so that a lambda which captures nothing stays one object. */
    MethodHandle link(Class<?> from, InvokeDynamicInsnNode insn, MethodType type) throws Throwable {
        MethodHandle linked = sites.get(insn);
        if (linked == null) {
            List<Object> arguments = new ArrayList<>(List.of(in(from), insn.name, type));
            for (Object argument : insn.bsmArgs) {
                arguments.add(resolve(from, argument));
            }
            linked = ((CallSite) ((MethodHandle) resolve(from, insn.bsm)).invokeWithArguments(arguments)).getTarget();
            sites.put(insn, linked);
        }
        return linked;
    }

    private Object resolve(Class<?> from, Object constant) throws ReflectiveOperationException {
        if (constant instanceof Type type) {
            return type.getSort() == Type.METHOD
                    ? ClassFiles.methodType(from, type.getDescriptor())
                    : ClassFiles.load(from, type.getInternalName());
        }
        if (constant instanceof ConstantDynamic) {
            throw new Unsupported("it has a dynamic constant");
        }
        if (!(constant instanceof Handle member)) {
            return constant;
        }
        MethodHandles.Lookup lookup = in(from);
        Class<?> owner = ClassFiles.load(from, member.getOwner());
        String name = member.getName();
        if (member.getTag() == Opcodes.H_GETFIELD) {
            return lookup.unreflectGetter(ClassFiles.field(owner, name));
        }
        MethodType type = ClassFiles.methodType(from, member.getDesc());
        return switch (member.getTag()) {
            case Opcodes.H_INVOKESTATIC -> lookup.findStatic(owner, name, type);
            case Opcodes.H_INVOKESPECIAL -> lookup.findSpecial(owner, name, type, from);
            case Opcodes.H_NEWINVOKESPECIAL -> lookup.findConstructor(owner, type);
            default -> lookup.findVirtual(owner, name, type);
        };
    }

    /** A method that casts its argument as the code of that class would, with the JVM's own message if it fails. */
    MethodHandle cast(Class<?> from, Class<?> to) throws ReflectiveOperationException {
        return neighbour(in(from), MethodType.methodType(Object.class, Object.class), code -> {
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(to));
        });
    }

    /** Defines a package-private static method beside a class. */
    private static MethodHandle neighbour(MethodHandles.Lookup lookup, MethodType type, Consumer<MethodVisitor> body)
            throws ReflectiveOperationException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        String name = Type.getInternalName(lookup.lookupClass()) + "$$Mainspring"
                + UUID.randomUUID().toString().replace("-", "");
        writer.visit(Opcodes.V17, Opcodes.ACC_SYNTHETIC, name, null, "java/lang/Object", null);
        MethodVisitor code =
                writer.visitMethod(Opcodes.ACC_STATIC, "apply", type.toMethodDescriptorString(), null, null);
        body.accept(code);
        code.visitInsn(Opcodes.ARETURN);
        code.visitMaxs(0, 0);
        return lookup.findStatic(lookup.defineClass(writer.toByteArray()), "apply", type);
    }
}
