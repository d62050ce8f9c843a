package dev.mainspring.room;

import java.lang.reflect.Method;
import java.util.List;
import org.springframework.context.ApplicationListener;
import org.springframework.context.Lifecycle;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.annotation.Schedules;
import org.springframework.util.ReflectionUtils;

/** Refuses, in a room's bean, what only the application context would call.  */
final class ModuleCheck {

    private ModuleCheck() {}

    static void check(Class<?> module) {
        for (Class<?> callback : List.of(ApplicationListener.class, Lifecycle.class)) {
            if (callback.isAssignableFrom(module)) {
                throw refusal(
                        module.getSimpleName() + " implements " + callback.getSimpleName(),
                        "Use a system or a TickListener");
            }
        }
        for (Method method : ReflectionUtils.getUniqueDeclaredMethods(module, ReflectionUtils.USER_DECLARED_METHODS)) {
            String name = module.getSimpleName() + "." + method.getName();
            if (AnnotatedElementUtils.hasAnnotation(method, EventListener.class)) {
                throw refusal(name + " is an @EventListener", "Take a MessageReader in a system");
            }
            if (AnnotatedElementUtils.hasAnnotation(method, Scheduled.class)
                    || AnnotatedElementUtils.hasAnnotation(method, Schedules.class)) {
                throw refusal(name + " is @Scheduled", "Use @System(value = UPDATE, every = ...)");
            }
        }
    }

    private static IllegalArgumentException refusal(String what, String cure) {
        return new IllegalArgumentException(
                "%s, but a room's modules are not beans of the application, so nothing would call it. %s, or move it to a bean"
                        .formatted(what, cure));
    }
}
