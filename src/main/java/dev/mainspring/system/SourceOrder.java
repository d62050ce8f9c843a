package dev.mainspring.system;

import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.type.MethodMetadata;
import org.springframework.core.type.classreading.SimpleMetadataReaderFactory;

/** Orders methods as their source does, inherited ones first. Reflection has no fixed order, but class files do. A class generated in memory has neither, and goes by name. */
final class SourceOrder {

    private SourceOrder() {}

    static List<Method> sorted(Collection<Method> methods) {
        Map<Class<?>, List<String>> declared = new HashMap<>();
        return methods.stream()
                .sorted(Comparator.comparingInt((Method method) -> depth(method.getDeclaringClass()))
                        .thenComparing(method -> method.getDeclaringClass().getName())
                        .thenComparingInt(
                                method -> declared.computeIfAbsent(method.getDeclaringClass(), SourceOrder::methodNames)
                                        .indexOf(method.getName())))
                .toList();
    }

    private static int depth(@Nullable Class<?> type) {
        return type == null ? 0 : 1 + depth(type.getSuperclass());
    }

    private static List<String> methodNames(Class<?> type) {
        try {
            return new SimpleMetadataReaderFactory(type.getClassLoader())
                    .getMetadataReader(type.getName()).getAnnotationMetadata().getDeclaredMethods().stream()
                            .map(MethodMetadata::getMethodName)
                            .toList();
        } catch (IOException generated) {
            return Arrays.stream(type.getDeclaredMethods())
                    .map(Method::getName)
                    .sorted()
                    .toList();
        }
    }
}
