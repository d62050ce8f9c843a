package dev.mainspring.compiler.link;

import static org.objectweb.asm.Opcodes.*;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Unsupported;
import dev.mainspring.compiler.ir.Graph;
import dev.mainspring.compiler.ir.Reg;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Adds the steps that name a class or a member. A public one is named directly. Any other is reached through a method
 * handle, with the access of the class whose code is being copied.
 */
public final class Linkage {
    /** Makes a handle, but only if its step is still there when the method is written. */
    public interface LazyHandle {
        MethodHandle get() throws Throwable;
    }

    private final Graph graph;
    private final CompiledClass compiled;
    private final Lookups lookups;

    public Linkage(Graph graph, CompiledClass compiled, Lookups lookups) {
        this.graph = graph;
        this.compiled = compiled;
        this.lookups = lookups;
    }

    public Reg handle(MethodType type, boolean isPure, LazyHandle handle, Reg... arguments) {
        Reg result = graph.add(Reg.typeOf(type.returnType()), isPure, code -> call(code, type, handle), arguments);
        result.known = type.returnType();
        return result;
    }

    private void call(MethodVisitor code, MethodType type, LazyHandle handle) {
        compiled.call(code, make(handle).asFixedArity().asType(type.erase()));
    }

    private static MethodHandle make(LazyHandle handle) {
        try {
            return handle.get();
        } catch (Throwable e) {
            throw new Unsupported("a member that it uses cannot be reached: " + e);
        }
    }

    /** Any object, as a constant. */
    public Reg object(Object value) {
        Reg reg = handle(
                MethodType.methodType(value.getClass()), true, () -> MethodHandles.constant(Object.class, value));
        reg.nonNull = true;
        reg.meaning = value;
        return reg;
    }

    /** Calls a method, or a constructor with its {@code new}. The receiver is not null. */
    public Reg invoke(int opcode, Class<?> from, Class<?> owner, Executable method, boolean isPure, Reg... arguments) {
        MethodType type = ClassFiles.typeOf(method);
        String name = method.getName();
        if (Arrays.stream(method.getAnnotations())
                .anyMatch(mark -> mark.annotationType().getSimpleName().equals("CallerSensitive"))) {
            throw new Unsupported("it calls " + owner.getSimpleName() + "." + name + ", which looks at its caller");
        }
        if (method instanceof Constructor) {
            Reg made = handle(
                    type.changeReturnType(owner),
                    isPure,
                    () -> lookups.in(from).findConstructor(owner, type),
                    arguments);
            made.nonNull = true;
            return made;
        }
        MethodType whole = opcode == INVOKESTATIC ? type : type.insertParameterTypes(0, owner);
        if (opcode != INVOKESPECIAL && isVisible(owner, method, whole)) {
            return direct(
                    whole,
                    isPure,
                    code -> code.visitMethodInsn(
                            opcode,
                            Type.getInternalName(owner),
                            name,
                            type.toMethodDescriptorString(),
                            owner.isInterface()),
                    arguments);
        }
        return handle(
                whole,
                isPure,
                () -> switch (opcode) {
                    case INVOKESTATIC -> lookups.in(from).findStatic(owner, name, type);
                    case INVOKESPECIAL -> lookups.in(from).findSpecial(owner, name, type, from);
                    default -> lookups.in(from).findVirtual(owner, name, type);
                },
                arguments);
    }

    /** Calls an instance method through a frame that has the place's own class, method and line. */
    public Reg invokeFrom(Site site, Class<?> from, Class<?> owner, Executable method, Reg... arguments) {
        MethodType type = ClassFiles.typeOf(method);
        MethodType whole = type.insertParameterTypes(0, owner);
        return handle(
                whole,
                false,
                () -> new CompiledClass(site.body())
                        .relay(
                                site.line(),
                                lookups.in(from)
                                        .findVirtual(owner, method.getName(), type)
                                        .asFixedArity()
                                        .asType(whole.erase())),
                arguments);
    }

    /** Reads or writes a field. The object is not null. */
    public Reg access(int opcode, Class<?> from, Class<?> owner, Field field, Reg... arguments) {
        String name = field.getName();
        Class<?> held = field.getType();
        MethodType type = opcode == GETFIELD || opcode == GETSTATIC
                ? MethodType.methodType(held)
                : MethodType.methodType(void.class, held);
        MethodType whole = opcode == GETFIELD || opcode == PUTFIELD ? type.insertParameterTypes(0, owner) : type;
        if (isVisible(owner, field, whole)) {
            return direct(
                    whole,
                    opcode == GETFIELD && !Modifier.isVolatile(field.getModifiers()),
                    code -> code.visitFieldInsn(opcode, Type.getInternalName(owner), name, Type.getDescriptor(held)),
                    arguments);
        }
        return handle(
                whole,
                opcode == GETFIELD && !Modifier.isVolatile(field.getModifiers()),
                () -> switch (opcode) {
                    case GETFIELD -> lookups.in(from).findGetter(owner, name, held);
                    case PUTFIELD -> lookups.in(from).findSetter(owner, name, held);
                    case GETSTATIC -> lookups.in(from).findStaticGetter(owner, name, held);
                    default -> lookups.in(from).findStaticSetter(owner, name, held);
                },
                arguments);
    }

    private boolean isVisible(Class<?> owner, Member member, MethodType type) {
        return Modifier.isPublic(member.getModifiers())
                && compiled.sees(owner)
                && compiled.sees(type.returnType())
                && type.parameterList().stream().allMatch(compiled::sees);
    }

    private Reg direct(MethodType type, boolean isPure, Consumer<MethodVisitor> code, Reg... arguments) {
        Reg[] typed = IntStream.range(0, arguments.length)
                .mapToObj(i -> verifiedAs(arguments[i], type.parameterType(i)))
                .toArray(Reg[]::new);
        Reg result = graph.add(Reg.typeOf(type.returnType()), isPure, code, typed);
        result.known = type.returnType();
        result.verified = type.returnType();
        return result;
    }

    /** Tells the verifier what is certain. The compiled class must be able to name the type. */
    public Reg verifiedAs(Reg value, Class<?> type) {
        if (type.isPrimitive() || type.isInterface() || value.isNull() || type.isAssignableFrom(value.verified)) {
            return value;
        }
        Reg typed = checkcast(value, type, true);
        typed.known = type.isAssignableFrom(value.known) ? value.known : type;
        return typed;
    }

    private Reg checkcast(Reg value, Class<?> type, boolean isPure) {
        Reg result =
                graph.add(Reg.OBJECT, isPure, code -> code.visitTypeInsn(CHECKCAST, Type.getInternalName(type)), value);
        result.known = type;
        result.verified = type;
        result.nonNull = value.nonNull;
        return result;
    }

    /** A cast that may fail. */
    public Reg cast(Class<?> from, Reg value, Class<?> type) {
        if (compiled.sees(type)) {
            return checkcast(value, type, false);
        }
        Supplier<MethodHandle> real = once(() -> make(() -> lookups.cast(from, type)));
        Reg result = handle(
                MethodType.methodType(type, Object.class),
                false,
                () -> MethodHandles.insertArguments(Support.handle("cast"), 0, type, real),
                value);
        result.nonNull = value.nonNull;
        return result;
    }

    private static <T> Supplier<T> once(Supplier<T> source) {
        Map<Boolean, T> memo = new ConcurrentHashMap<>(1);
        return () -> memo.computeIfAbsent(true, key -> source.get());
    }

    public Reg isInstance(Reg value, Class<?> type) {
        return call(Class.class, "isInstance", true, object(type), value);
    }

    public Reg newArray(Class<?> type, Reg... lengths) {
        Class<?> element = type;
        for (int i = 0; i < lengths.length; i++) {
            element = element.getComponentType();
        }
        Class<?> innermost = element;
        MethodType maker = MethodType.methodType(type, Collections.<Class<?>>nCopies(lengths.length, int.class));
        Reg array = lengths.length == 1 && compiled.sees(type)
                ? direct(maker, false, code -> new InstructionAdapter(code).newarray(Type.getType(innermost)), lengths)
                : handle(
                        maker,
                        false,
                        () -> Support.handle("newArrays").bindTo(innermost).asCollector(int[].class, lengths.length),
                        lengths);
        array.nonNull = true;
        return array;
    }

    /** An {@code invokedynamic} of the user's, linked by its own bootstrap method. */
    public Reg dynamic(Class<?> from, InvokeDynamicInsnNode insn, Reg... arguments) {
        MethodType type = ClassFiles.methodType(from, insn.desc);
        return handle(type, false, () -> lookups.link(from, insn, type), arguments);
    }

    public void initialise(Class<?> type) {
        MethodType nothing = MethodType.methodType(void.class);
        handle(nothing, false, () -> {
            MutableCallSite site = new MutableCallSite(nothing);
            site.setTarget(MethodHandles.insertArguments(Support.handle("initialise"), 0, type, site));
            return site.dynamicInvoker();
        });
    }

    /** Throws a {@link NullPointerException} if the register is null or zero. */
    public void require(Reg present, Supplier<@Nullable String> message) {
        graph.add(
                Type.VOID_TYPE,
                false,
                code -> {
                    Label fine = new Label();
                    code.visitJumpInsn(present.type.equals(Reg.OBJECT) ? IFNONNULL : IFNE, fine);
                    compiled.call(code, Support.handle("nullPointer").bindTo(message));
                    code.visitInsn(ATHROW);
                    code.visitLabel(fine);
                },
                present);
    }

    /** Mends an exception's stack trace. */
    public void restore(Traces traces, Reg thrown) {
        handle(
                MethodType.methodType(void.class, Throwable.class),
                false,
                () -> Support.handle("restore").bindTo(traces),
                thrown);
    }

    public void raise(Reg thrown) {
        graph.raise(verifiedAs(thrown, Throwable.class));
    }

    public void unreachable() {
        raise(handle(MethodType.methodType(Throwable.class), false, () -> Support.handle("unreachable")));
    }

    /** A field of a record that may be null, in which case the result is the given constant. */
    public Reg fieldOrElse(Reg record, Class<?> type, Field field, @Nullable Object otherwise) {
        return orElse(record, field.getType(), () -> lookups.in(type).unreflectGetter(field), otherwise);
    }

    /** What a getter gives for an object or, for null, a constant: zero if none is given. */
    public Reg orElse(Reg object, Class<?> result, LazyHandle getter, @Nullable Object otherwise) {
        MethodType type = MethodType.methodType(result, Object.class);
        return handle(
                type,
                true,
                () -> object.nonNull
                        ? getter.get()
                        : MethodHandles.guardWithTest(
                                Support.handle("isPresent"),
                                getter.get().asType(type),
                                otherwise == null
                                        ? MethodHandles.empty(type)
                                        : MethodHandles.dropArguments(
                                                MethodHandles.constant(result, otherwise), 0, Object.class)),
                object);
    }

    /** Calls the only public method of that name and number of arguments, in the engine or the JDK. */
    public Reg call(Class<?> owner, String name, boolean isPure, Reg... arguments) {
        Method method = Arrays.stream(owner.getMethods())
                .filter(candidate -> candidate.getName().equals(name) && !candidate.isBridge())
                .filter(candidate ->
                        candidate.getParameterCount() + (Modifier.isStatic(candidate.getModifiers()) ? 0 : 1)
                                == arguments.length)
                .findFirst()
                .orElseThrow(() -> new LinkageError(owner + "." + name));
        int opcode = Modifier.isStatic(method.getModifiers())
                ? INVOKESTATIC
                : owner.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
        return invoke(opcode, owner, owner, method, isPure, arguments);
    }

    /** Reads a public field of the engine. */
    public Reg get(Class<?> owner, String name, Reg object) {
        return access(GETFIELD, owner, owner, ClassFiles.field(owner, name), object);
    }

    public void set(Class<?> owner, String name, Reg object, Reg value) {
        access(PUTFIELD, owner, owner, ClassFiles.field(owner, name), object, value);
    }
}
