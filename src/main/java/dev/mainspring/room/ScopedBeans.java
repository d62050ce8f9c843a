package dev.mainspring.room;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.annotation.SharedWithRooms;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.Stateful;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.schedule.State;
import dev.mainspring.system.SystemParameterResolver;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.aop.framework.ProxyProcessorSupport;
import org.springframework.aop.framework.autoproxy.AutoProxyUtils;
import org.springframework.beans.FatalBeanException;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.util.ClassUtils;

/** Which of an application's beans a room has its own instance of, and which it may share. It is read once. */
final class ScopedBeans {

    /**
     * A bean that each room builds anew.
     *
     * @param eager whether it is built although nothing injects it
     */
    record Scoped(String name, RootBeanDefinition definition, Class<?> type, boolean eager) {}

    private static final List<Class<?>> EXTENSION_POINTS =
            List.of(Stateful.class, TickListener.class, SystemParameterResolver.class);

    final Map<String, Scoped> scoped = new LinkedHashMap<>();
    final Map<String, State<?>> states = new LinkedHashMap<>();

    /** The application's resolvers by their beans' names, in their order. */
    final Map<String, SystemParameterResolver> resolvers = new LinkedHashMap<>();

    /** Those that put proxies around beans, for {@code @Transactional}, {@code @Async}, aspects and the like. */
    final List<BeanPostProcessor> advisers;

    private final DefaultListableBeanFactory application;
    private final Map<String, Class<?>> notInRooms = new HashMap<>();
    private final Map<String, Class<?>> unsharedModules = new HashMap<>();

    ScopedBeans(DefaultListableBeanFactory application) {
        Set<Class<?>> modules = application.getBean(EngineRuntime.class).context().systems().stream()
                .map(system -> system.method().module().type())
                .collect(Collectors.toSet());
        this.application = application;
        application.getBeansOfType(State.class).forEach(states::put);
        IdentityHashMap<SystemParameterResolver, String> names = new IdentityHashMap<>();
        application
                .getBeansOfType(SystemParameterResolver.class)
                .forEach((name, resolver) -> names.put(resolver, name));
        application
                .getBeanProvider(SystemParameterResolver.class)
                .orderedStream()
                .forEach(resolver -> resolvers.put(names.getOrDefault(resolver, "#" + resolvers.size()), resolver));
        advisers = application.getBeanPostProcessors().stream()
                .filter(ProxyProcessorSupport.class::isInstance)
                .toList();
        for (String name : application.getBeanDefinitionNames()) {
            RootBeanDefinition definition = (RootBeanDefinition) application.getMergedBeanDefinition(name);
            Class<?> type = definition.isAbstract() || isSprings(definition)
                    ? null
                    : AutoProxyUtils.determineTargetClass(application, name);
            if (type != null) {
                Class<?> own = ClassUtils.getUserClass(type);
                classify(name, definition, own, modules.contains(own));
            }
        }
    }

    /** Most of an application's beans are, and searching them for annotations would delay the first room. */
    private static boolean isSprings(RootBeanDefinition definition) {
        Method factory = definition.getResolvedFactoryMethod();
        return factory != null && factory.getDeclaringClass().getName().startsWith("org.springframework.boot.");
    }

    private void classify(String name, RootBeanDefinition definition, Class<?> type, boolean isModule) {
        EngineScope scope = application.findAnnotationOnBean(name, EngineScope.class, false);

        if (scope == null) {
            if (isModule && application.findAnnotationOnBean(name, SharedWithRooms.class, false) == null) {
                unsharedModules.put(name, type);
            }
        } else if (!scope.rooms()) {
            notInRooms.put(name, type);
        } else if (!states.containsKey(name)) {

            RootBeanDefinition copy = definition.cloneBeanDefinition();
            // Spares each room the search for the factory method's type
            copy.setTargetType(definition.getResolvableType());
            boolean eager = !definition.isLazyInit()
                    || isModule
                    || EXTENSION_POINTS.stream().anyMatch(point -> point.isAssignableFrom(type));
            scoped.put(name, new Scoped(name, copy, type, eager));
        }
    }

    boolean isOnlyTheApplications(String name) {
        return notInRooms.containsKey(name);
    }

    /** Throws if the application's bean of this name belongs to the application's engine. */
    void requireAvailable(String name) {
        Class<?> type = notInRooms.get(name);
        if (type != null) {
            throw notInARoom(type);
        }
    }

    /** Throws if the application's bean of this name is a module that is not meant to be shared. */
    void requireShareable(String name) {
        Class<?> type = unsharedModules.get(name);
        if (type != null) {
            throw new FatalBeanException(
                    "%1$s is a module of the application, so all rooms would share that one instance, and its systems would not run in them. List %1$s.class among the room's modules, or annotate it with @EngineScope. If sharing is intended, annotate it with @SharedWithRooms"
                            .formatted(type.getSimpleName()));
        }
    }

    static FatalBeanException notInARoom(Class<?> type) {
        return new FatalBeanException(type.getSimpleName() + " belongs to the application's own engine, and a"
                + " room has none. Use it in a module of the application, and send the room a message");
    }
}
