package dev.mainspring.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.springframework.beans.BeanUtils;
import org.springframework.util.ClassUtils;

/** Distinct classes with the same code, for benchmarks that need many types. */
final class Copies {

    private Copies() {}

    /** The type is a top-level one of this package. Asking again gives the same copies. */
    static List<Class<?>> of(Class<?> type, int count) {
        byte[] bytes;
        try (InputStream in = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            bytes = in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return IntStream.range(0, count)
                .<Class<?>>mapToObj(i -> define(type, bytes, i))
                .toList();
    }

    private static Class<?> define(Class<?> type, byte[] bytes, int number) {
        String name = type.getName().replace('.', '/');
        ClassWriter copy = new ClassWriter(0);
        new ClassReader(bytes)
                .accept(new ClassRemapper(copy, new SimpleRemapper(Opcodes.ASM9, name, name + number)), 0);
        try {
            ClassLoader loader = type.getClassLoader();
            return ClassUtils.isPresent(type.getName() + number, loader)
                    ? ClassUtils.resolveClassName(type.getName() + number, loader)
                    : MethodHandles.lookup().defineClass(copy.toByteArray());
        } catch (IllegalAccessException e) {
            throw new LinkageError(name, e);
        }
    }

    static <T> T instantiate(Class<?> type, Class<T> as) {
        return BeanUtils.instantiateClass(type, as);
    }
}
