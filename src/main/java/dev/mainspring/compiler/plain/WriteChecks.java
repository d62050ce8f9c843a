package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.compiler.classfile.Effects;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
    static Optional<MethodHandle> stable(Class<?> record, MethodHandle constructor, ClassFiles files) {
        if (files.body(Effects.canonicalConstructor(record))
                .filter(Effects::onlyAssigns)
                .isPresent()) {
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
