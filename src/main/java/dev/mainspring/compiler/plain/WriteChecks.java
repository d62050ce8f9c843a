package dev.mainspring.compiler.plain;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Refuses, as it is written, a value that would read back as something else. */
final class WriteChecks {

    private WriteChecks() {}

    /** Takes a record, and throws if the field is null. */
    static MethodHandle present(MethodHandle getter, String field) {
        MethodHandle check = Handles.find(WriteChecks.class, "requirePresent").bindTo(field);
        return MethodHandles.filterReturnValue(
                getter,
                check.asType(MethodType.methodType(void.class, getter.type().returnType())));
    }

    /**
     * Takes a record, builds it again from its fields as every read will, and throws if the two differ. A constructor
     * that only assigns its parameters needs no such check.
     */
    static Optional<MethodHandle> stable(Class<?> record, MethodHandle constructor) {
        if (onlyAssigns(record)) {
            return Optional.empty();
        }
        RecordComponent[] fields = record.getRecordComponents();
        MethodHandle[] getters = Arrays.stream(fields).map(Handles::getter).toArray(MethodHandle[]::new);
        MethodHandle compare = MethodHandles.empty(MethodType.methodType(void.class, record, record));
        for (int i = 0; i < fields.length; i++) {
            Class<?> type = fields[i].getType();
            String method =
                    !type.isPrimitive() ? "requireEqual" : type == long.class ? "requireSameLong" : "requireSameNumber";
            MethodHandle same = MethodHandles.explicitCastArguments(
                    Handles.find(WriteChecks.class, method).bindTo(fields[i]),
                    MethodType.methodType(void.class, type, type));
            compare = MethodHandles.foldArguments(
                    compare, MethodHandles.filterArguments(same, 0, getters[i], getters[i]));
        }
        MethodHandle rebuild = MethodHandles.permuteArguments(
                MethodHandles.filterArguments(constructor, 0, getters),
                MethodType.methodType(record, record),
                new int[fields.length]);
        return Optional.of(MethodHandles.foldArguments(compare, rebuild));
    }

    private static boolean onlyAssigns(Class<?> record) {
        String descriptor =
                MethodType.methodType(void.class, Handles.fieldTypes(record)).toMethodDescriptorString();
        ClassNode file = new ClassNode();
        try (InputStream in = record.getResourceAsStream("/" + Type.getInternalName(record) + ".class")) {
            new ClassReader(in).accept(file, ClassReader.SKIP_DEBUG);
        } catch (IOException | IllegalArgumentException unreadable) {
            return false;
        }
        return file.methods.stream()
                .anyMatch(method ->
                        method.name.equals("<init>") && method.desc.equals(descriptor) && onlyAssigns(record, method));
    }

    /** The implicit constructor is two instructions for super(), three for each field in order, and a return. */
    private static boolean onlyAssigns(Class<?> record, MethodNode constructor) {
        AbstractInsnNode[] code = constructor.instructions.toArray();
        RecordComponent[] fields = record.getRecordComponents();
        boolean plain = code.length == 3 + 3 * fields.length;
        for (int i = 0, slot = 1; plain && i < fields.length; i++) {
            plain = code[3 + 3 * i] instanceof VarInsnNode load
                    && load.var == slot
                    && code[4 + 3 * i] instanceof FieldInsnNode store
                    && store.name.equals(fields[i].getName());
            slot += Type.getType(fields[i].getType()).getSize();
        }
        return plain;
    }

    static void requirePresent(String field, @Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException(field + " is null. Give it a value, or mark the field @Nullable");
        }
    }

    static void requireSameLong(RecordComponent field, long rebuilt, long written) {
        if (rebuilt != written) {
            throw unstable(field, rebuilt, written);
        }
    }

    /** A double holds every other primitive exactly. */
    static void requireSameNumber(RecordComponent field, double rebuilt, double written) {
        if (Double.doubleToLongBits(rebuilt) != Double.doubleToLongBits(written)) {
            throw unstable(field, rebuilt, written);
        }
    }

    static void requireEqual(RecordComponent field, @Nullable Object rebuilt, @Nullable Object written) {
        if (rebuilt != written && !Objects.deepEquals(rebuilt, written)) {
            throw unstable(field, rebuilt, written);
        }
    }

    private static IllegalArgumentException unstable(
            RecordComponent field, @Nullable Object rebuilt, @Nullable Object written) {
        return new IllegalArgumentException(("The constructor of %s changes a value that is already built: '%s' goes"
                        + " from %s to %s. Every read calls the constructor, so move that computation to a static factory")
                .formatted(field.getDeclaringRecord().getSimpleName(), field.getName(), written, rebuilt));
    }
}
