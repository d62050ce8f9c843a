package dev.mainspring.compiler.classfile;

import static org.objectweb.asm.Opcodes.*;

import dev.mainspring.world.World;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds out, from its code, what a method that is not inlined can do. Code that can only end in a throw does not count. */
public final class Effects {
    /** From the least to the most. */
    public enum Effect {
        /** Its result depends on its arguments alone, so it may run again. */
        PURE,
        /** It cannot reach the world, or run a system. */
        HARMLESS,
        ANY
    }

    /** What a record's canonical constructor does. */
    public enum Construction {
        /** It assigns its arguments. */
        PLAIN,
        /** It may also throw. */
        VALIDATING,
        /** It may also change them, in a pure way. */
        NORMALISING,
        /** It has effects, or cannot be read. Such a record is always built. */
        OPAQUE
    }

    private static final Set<Class<?>> VALUE_CLASSES = Set.of(
            Math.class,
            StrictMath.class,
            Float.class,
            Double.class,
            Integer.class,
            Long.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class,
            String.class,
            Enum.class);

    private static final String WORLD_INTERNALS = World.class.getPackageName() + ".";
    private static final int MAX_DEPTH = 8;

    private final ClassFiles files;
    private final Map<Executable, Effect> known = new HashMap<>();
    private final Map<Class<?>, Construction> constructions = new HashMap<>();
    private int depth;

    public Effects(ClassFiles files) {
        this.files = files;
    }

    /**
     * @param isExact whether no override can run in its place
     */
    public Effect of(Executable method, boolean isExact) {
        if (ClassFiles.isJdk(method.getDeclaringClass())) {
            return ofJdk(method, isExact);
        }
        if (!isExact
                || depth == MAX_DEPTH
                || method.getDeclaringClass().getPackageName().startsWith(WORLD_INTERNALS)) {
            return Effect.ANY;
        }
        Effect effect = known.get(method);
        if (effect == null) {
            known.put(method, Effect.ANY);
            depth++;
            try {
                effect = files.body(method).map(this::scan).orElse(Effect.ANY);
            } catch (Unsupported | LinkageError e) {
                effect = Effect.ANY;
            } finally {
                depth--;
            }
            known.put(method, effect);
        }
        return effect;
    }

    /** Whether a call by that instruction can only run this very method. */
    public static boolean isExact(int opcode, Class<?> receiver, Executable method) {
        return opcode == INVOKESTATIC
                || opcode == INVOKESPECIAL
                || Modifier.isFinal(receiver.getModifiers())
                || (method.getModifiers() & (Modifier.FINAL | Modifier.PRIVATE)) != 0;
    }

    private static Effect ofJdk(Executable method, boolean isExact) {
        Class<?> owner = method.getDeclaringClass();
        String name = method.getName();
        List<Class<?>> parameters = List.of(method.getParameterTypes());
        if ((owner == Objects.class && name.startsWith("requireNonNull") && !parameters.contains(Supplier.class))
                || (owner == Record.class && method instanceof Constructor)) {
            return Effect.PURE;
        }
        boolean callsNothing = name.equals("equals")
                || parameters.stream().allMatch(type -> type.isPrimitive() || type == String.class);
        if (method instanceof Constructor && Throwable.class.isAssignableFrom(owner) && callsNothing) {
            return Effect.HARMLESS;
        }
        if (!isExact || !VALUE_CLASSES.contains(owner) || !callsNothing) {
            return Effect.ANY;
        }
        return !(method instanceof Constructor)
                        && ClassFiles.typeOf(method).returnType().isPrimitive()
                        && !name.equals("random")
                        && !name.equals("getBoolean")
                ? Effect.PURE
                : Effect.HARMLESS;
    }

    private Effect scan(Body body) {
        return IntStream.range(0, body.code.size())
                .filter(body::canReturnFrom)
                .mapToObj(at -> of(body, body.code.get(at)))
                .max(Comparator.naturalOrder())
                .orElse(Effect.PURE);
    }

    private Effect of(Body body, AbstractInsnNode insn) {
        int opcode = insn.getOpcode();
        if (insn instanceof MethodInsnNode call) {
            Class<?> owner = ClassFiles.load(body.owner, call.owner);
            Executable method = ClassFiles.method(owner, call.name, ClassFiles.methodType(body.owner, call.desc));
            return of(method, isExact(opcode, owner, method));
        }
        if (insn instanceof FieldInsnNode access) {
            Field field = ClassFiles.field(ClassFiles.load(body.owner, access.owner), access.name);
            boolean isFixed = Modifier.isFinal(field.getModifiers()) && (opcode != PUTFIELD || body.owner.isRecord());
            return isFixed ? Effect.PURE : Effect.HARMLESS;
        }
        if (opcode == INVOKEDYNAMIC || (opcode >= IASTORE && opcode <= SASTORE)) {
            return Effect.ANY; // an array may be a column, which a plug-in can hold
        }
        boolean touchesMemory = (opcode >= IALOAD && opcode <= SALOAD)
                || opcode == NEWARRAY
                || opcode == ANEWARRAY
                || opcode == MULTIANEWARRAY
                || opcode == MONITORENTER;
        return touchesMemory ? Effect.HARMLESS : Effect.PURE;
    }

    public static Executable canonicalConstructor(Class<?> record) {
        Class<?>[] fields = Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        return ClassFiles.method(record, "<init>", MethodType.methodType(void.class, fields));
    }

    public Construction construction(Class<?> record) {
        Construction construction = constructions.get(record);
        if (construction == null) {
            Executable constructor = canonicalConstructor(record);
            construction = files.body(constructor)
                    .filter(body -> !ClassFiles.isJdk(record))
                    .map(this::classify)
                    .orElse(Construction.OPAQUE);
            constructions.put(record, construction);
        }
        return construction;
    }

    /** Whether a canonical constructor is two instructions for {@code super()}, and then assigns its arguments. */
    public static boolean onlyAssigns(Body body) {
        return assignmentsStart(body) == 2;
    }

    /** Where the assignments start that a compiler adds to a compact constructor, three instructions each; or -1. */
    private static int assignmentsStart(Body body) {
        RecordComponent[] fields = body.owner.getRecordComponents();
        int start = body.code.size() - 1 - 3 * fields.length;
        boolean assigns = start >= 2;
        for (int i = 0, slot = 1;
                assigns && i < fields.length;
                slot += Type.getType(fields[i++].getType()).getSize()) {
            assigns = body.code.get(start + 3 * i + 1) instanceof VarInsnNode load
                    && load.var == slot
                    && body.code.get(start + 3 * i + 2) instanceof FieldInsnNode store
                    && store.name.equals(fields[i].getName())
                    && !body.isLeader(start + 3 * i + 2);
        }
        return assigns ? start : -1;
    }

    private Construction classify(Body body) {
        if (onlyAssigns(body)) {
            return Construction.PLAIN;
        }
        int parameters = Type.getArgumentsAndReturnSizes(body.node.desc) >> 2;
        long stores = count(body, insn -> insn.getOpcode() == PUTFIELD);
        boolean leaks = count(body, insn -> insn instanceof VarInsnNode load && load.var == 0) != 1 + stores;
        if (leaks || of(body.method, true) != Effect.PURE) {
            return Construction.OPAQUE;
        }
        long changes = count(
                body,
                insn -> (insn instanceof VarInsnNode store && store.getOpcode() >= ISTORE && store.var < parameters)
                        || (insn instanceof IincInsnNode increment && increment.var < parameters));
        return assignmentsStart(body) >= 0 && changes == 0 && stores == body.method.getParameterCount()
                ? Construction.VALIDATING
                : Construction.NORMALISING;
    }

    private static long count(Body body, Predicate<AbstractInsnNode> kind) {
        return body.code.stream().filter(kind).count();
    }
}
