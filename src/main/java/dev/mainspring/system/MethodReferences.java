package dev.mainspring.system;

import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** Asks a serializable method reference which method it names. */
final class MethodReferences {

    private MethodReferences() {}

    static SystemId resolve(SystemRef reference) {
        Method describe = ReflectionUtils.findMethod(reference.getClass(), "writeReplace");
        if (describe != null) {
            ReflectionUtils.makeAccessible(describe);
            if (ReflectionUtils.invokeMethod(describe, reference) instanceof SerializedLambda lambda
                    && !lambda.getImplMethodName().startsWith("lambda$")) {
                return resolve(lambda, reference.getClass().getClassLoader());
            }
        }
        throw new IllegalArgumentException("A lambda cannot name a system. Use a method reference, as in"
                + " Physics::move, or the system's name, as in \"physics.move\"");
    }

    private static SystemId resolve(SerializedLambda lambda, ClassLoader loader) {
        String method = lambda.getImplMethodName();
        Class<?> module = lambda.getCapturedArgCount() > 0
                ? ClassUtils.getUserClass(lambda.getCapturedArg(0))
                : MethodType.fromMethodDescriptorString(lambda.getInstantiatedMethodType(), loader)
                        .parameterType(0);
        return ModuleScanner.systemMethods(module).keySet().stream()
                .filter(system -> system.getName().equals(method))
                .findFirst()
                .map(system -> SystemId.of(module, KotlinSystems.sourceName(system)))
                .orElseThrow(
                        () -> new IllegalArgumentException("%s::%s is not a system. Annotate the method with @System"
                                .formatted(module.getSimpleName(), method)));
    }
}
