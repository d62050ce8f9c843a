package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.System;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.springframework.util.ReflectionUtils;

/**
 * A {@code @System} method of a module.
 *
 * @param invocable the same method as the bean, which may be a proxy, offers it
 *
 */
@Internal
public record SystemMethod(ModuleBean module, Method method, Method invocable, System settings) {

    public String name() {
        return module.name() + "." + KotlinSystems.sourceName(method);
    }

    boolean isSchedule() {
        return method.getReturnType() == Schedule.class;
    }

    /** Takes the module first, even if it is static, and returns nothing. */
    MethodHandle handle() {
        ReflectionUtils.makeAccessible(invocable);
        try {
            MethodHandle handle = MethodHandles.lookup().unreflect(invocable).asFixedArity();
            return Modifier.isStatic(invocable.getModifiers())
                    ? MethodHandles.dropArguments(handle, 0, Object.class)
                    : handle;
        } catch (IllegalAccessException e) {
            throw new LinkageError(invocable.toString(), e);
        }
    }
}
