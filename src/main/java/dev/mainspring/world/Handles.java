package dev.mainspring.world;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.objectweb.asm.Type;

/** Method handles to records and to the engine's own static methods. */
final class Handles {

    private Handles() {}

    /** The only static method of that name in a class of this package. */
    static MethodHandle find(Class<?> owner, String name) {
        Method method = Arrays.stream(owner.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(name))
                .findFirst()
                .orElseThrow();
        try {
            return MethodHandles.lookup().unreflect(method);
        } catch (IllegalAccessException e) {
            throw new LinkageError(method.toString(), e);
        }
    }

    static boolean isOpen(Class<?> type) {
        return type.getModule().isOpen(type.getPackageName(), Handles.class.getModule());
    }

    static Class<?>[] fieldTypes(Class<?> record) {
        return Arrays.stream(record.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
    }

    /** Reads the field itself, whatever its accessor does. */
    static MethodHandle getter(RecordComponent field) {
        Class<?> record = field.getDeclaringRecord();
        try {
            return lookupIn(record).findGetter(record, field.getName(), field.getType());
        } catch (ReflectiveOperationException e) {
            throw closed(record, e);
        }
    }

    /**
     * Calls a record's canonical constructor. A constructor handle keeps JDK 25 from vectorising a loop, so this is a
     * real {@code new} in a nestmate of the record. Only a record of another class loader does without.
     */
    static MethodHandle constructor(Class<?> record) {
        MethodType factory = MethodType.methodType(record, fieldTypes(record));
        MethodType constructor = factory.changeReturnType(void.class);
        try {
            MethodHandles.Lookup lookup = lookupIn(record);
            if (!lookup.hasFullPrivilegeAccess()) {
                return lookup.findConstructor(record, constructor);
            }
            ClassSource source = new ClassSource(Type.getInternalName(record) + "$Factory", Object.class);
            source.staticMethod("make", factory, code -> {
                code.newInstance(Type.getType(record));
                code.dup();
                code.loadArgs();
                code.invokeConstructor(Type.getType(record), ClassSource.signature("<init>", constructor));
            });
            MethodHandles.Lookup nestmate =
                    lookup.defineHiddenClass(source.bytes(), true, MethodHandles.Lookup.ClassOption.NESTMATE);
            return nestmate.findStatic(nestmate.lookupClass(), "make", factory);
        } catch (ReflectiveOperationException e) {
            throw closed(record, e);
        }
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
