package dev.mainspring.compiler.plain;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Defines generated classes. They can name each other, and are unloaded together when the application closes. */
final class Generator extends ClassLoader implements IntFunction<MethodHandle> {

    private final AtomicInteger serial = new AtomicInteger();
    private List<MethodHandle> constants = List.of();

    Generator() {
        super(Generator.class.getClassLoader());
    }

    /** Starts a class whose name, which shows in stack traces and profiles, says what it serves. */
    ClassSource begin(String subject, Class<?> superclass) {
        String name = subject.replaceAll("\\W", "_") + "$" + superclass.getSimpleName() + serial.incrementAndGet();
        return new ClassSource("dev/mainspring/linked/" + name, superclass);
    }

    synchronized <T> Supplier<T> define(ClassSource source, Class<T> superclass) {
        byte[] bytes = source.bytes();
        constants = source.constants();
        try {
            Class<?> defined = defineClass(null, bytes, 0, bytes.length);
            Class.forName(defined.getName(), true, this);
            Constructor<? extends T> constructor =
                    defined.asSubclass(superclass).getConstructor();
            return () -> instantiate(constructor);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(source.type.getClassName(), e);
        }
    }

    private static <T> T instantiate(Constructor<T> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(constructor.getName(), e);
        }
    }

    /** A constant of the class that is being defined. */
    @Override
    public synchronized MethodHandle apply(int index) {
        return constants.get(index);
    }
}
