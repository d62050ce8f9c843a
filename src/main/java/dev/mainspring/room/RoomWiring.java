package dev.mainspring.room;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.Listeners;
import dev.mainspring.engine.Wiring;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.schedule.State;
import dev.mainspring.system.Argument;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.system.Tick;
import java.lang.reflect.Method;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.util.ReflectionUtils;

/** Builds and wires the modules of rooms, from what it has read of the application once. */
final class RoomWiring {

    private final ConfigurableApplicationContext application;
    private final Map<String, State<?>> states = new LinkedHashMap<>();
    private final Set<Class<?>> checked = ConcurrentHashMap.newKeySet();
    private final Wiring wiring;

    RoomWiring(ConfigurableApplicationContext application, Listeners listeners) {
        this.application = application;
        application.getBeansOfType(State.class).forEach(states::put);
        List<SystemParameterResolver> own =
                application.getBeansOfType(SystemParameterResolver.class).entrySet().stream()
                        .filter(bean -> RoomBeans.isEngines(bean.getKey(), bean.getValue()))
                        .map(Map.Entry::getValue)
                        .toList();
        List<SystemParameterResolver> resolvers = application
                .getBeanProvider(SystemParameterResolver.class)
                .orderedStream()
                .map(resolver -> own.contains(resolver) ? new Refusal(resolver) : resolver)
                .toList();
        // These two do not say which engine they are about, and a listener takes them for the application's.
        Map<Class<?>, List<Consumer<Object>>> hearing =
                new ConcurrentHashMap<>(Map.of(Tick.class, List.of(), WorldLoaded.class, List.of()));
        wiring = new Wiring(resolvers, type -> hearing.computeIfAbsent(type, listeners::of));
    }

    /** Gives back what destroys the modules. */
    Runnable wire(String name, EngineRuntime engine, List<Class<?>> modules) {
        modules.forEach(this::check);
        RoomBeans beans = new RoomBeans(application);
        beans.addEngine(name, engine, states);
        modules.stream().distinct().forEach(beans::addModule);
        try {
            beans.preInstantiateSingletons();
            wiring.wire(engine, beans);
        } catch (RuntimeException | Error e) {
            beans.destroySingletons();
            throw e;
        }
        return beans::destroySingletons;
    }

    private void check(Class<?> module) {
        if (checked.contains(module)) {
            return;
        }
        for (Method method : ReflectionUtils.getUniqueDeclaredMethods(module)) {
            if (AnnotatedElementUtils.hasAnnotation(method, EventListener.class)) {
                throw new IllegalArgumentException(
                        "%s.%s is an @EventListener, but a room's modules are not beans of the application, so nothing would call it. Take a MessageReader in a system, or move it to a bean"
                                .formatted(module.getSimpleName(), method.getName()));
            }
        }
        checked.add(module);
    }

    /** Stands in for a resolver that gives parts of the application's engine. */
    private record Refusal(SystemParameterResolver original) implements SystemParameterResolver {

        @Override
        public boolean supports(SystemParameter parameter) {
            return original.supports(parameter);
        }

        @Override
        public Argument resolve(SystemParameter parameter) {
            throw RoomBeans.notInARoom(parameter.rawType());
        }
    }
}
