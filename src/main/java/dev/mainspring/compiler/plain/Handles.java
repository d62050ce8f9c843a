package dev.mainspring.compiler.plain;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.objectweb.asm.Type;

/** Method handles to records and to the engine's own static methods. */
public final class Handles {

    private Handles() {}

    /** The only static method of that name in a class of the engine. */
    public static MethodHandle find(Class<?> owner, String name) {
        Method method = Arrays.stream(owner.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            return lookupIn(owner).unreflect(method);
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.toString(), e);
        }
    }

    private static Class<?>[] fieldTypes(Class<?> record) {
        return Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
    }

    /**
     * Reads the field itself, whatever its accessor does. A getter handle for a reference keeps JDK 17 from removing the
     * record, so that is a real {@code getfield}.
     */
    static MethodHandle getter(RecordComponent field) {
        Class<?> record = field.getDeclaringRecord();
        try {
            MethodHandles.Lookup lookup = lookupIn(record);
            if (field.getType().isPrimitive() || !lookup.hasFullPrivilegeAccess()) {
                return lookup.findGetter(record, field.getName(), field.getType());
            }
            return inNestmate(lookup, MethodType.methodType(field.getType(), record), code -> {
                code.loadArgs();
                code.getField(Type.getType(record), field.getName(), Type.getType(field.getType()));
            });
        } catch (ReflectiveOperationException e) {
            throw closed(record, e);
        }
    }

    /** Calls the canonical constructor. A constructor handle keeps JDK 25 from vectorising, so this is a real {@code new}. */
    static MethodHandle constructor(Class<?> record) {
        MethodType factory = MethodType.methodType(record, fieldTypes(record));
        MethodType constructor = factory.changeReturnType(void.class);
        try {
            MethodHandles.Lookup lookup = lookupIn(record);
            if (!lookup.hasFullPrivilegeAccess()) {
                return lookup.findConstructor(record, constructor);
            }
            return inNestmate(lookup, factory, code -> {
                code.newInstance(Type.getType(record));
                code.dup();
                code.loadArgs();
                code.invokeConstructor(Type.getType(record), ClassSource.signature("<init>", constructor));
            });
        } catch (ReflectiveOperationException e) {
            throw closed(record, e);
        }
    }

    /** A static method that may use a record's private members. A record of another class loader cannot have one. */
    private static MethodHandle inNestmate(MethodHandles.Lookup record, MethodType type, ClassSource.Code body)
            throws ReflectiveOperationException {
        ClassSource source = new ClassSource(Type.getInternalName(record.lookupClass()) + "$Access", Object.class);
        source.staticMethod("apply", type, body);
        MethodHandles.Lookup nestmate =
                record.defineHiddenClass(source.bytes(), true, MethodHandles.Lookup.ClassOption.NESTMATE);
        return nestmate.findStatic(nestmate.lookupClass(), "apply", type);
    }

    private static MethodHandles.Lookup lookupIn(Class<?> type) throws IllegalAccessException {
        return MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    }

    private static IllegalArgumentException closed(Class<?> record, ReflectiveOperationException cause) {
        return new IllegalArgumentException(
                "The fields of %s cannot be reached. Open the package %s in its module-info.java"
                        .formatted(record.getSimpleName(), record.getPackageName()),
                cause);
    }
}
