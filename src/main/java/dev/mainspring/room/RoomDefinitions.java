package dev.mainspring.room;

import dev.mainspring.engine.Stateful;
import dev.mainspring.schedule.State;
import dev.mainspring.system.ModuleScanner;
import dev.mainspring.system.SystemParameterResolver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.aop.framework.autoproxy.AutoProxyUtils;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.core.ResolvableType;

/**
 * The bean definitions of all rooms that have the same modules and the same types of values. Spring notes in a definition
 * which constructor and which beans it has chosen, so only the first such room has to search for them.
 */
final class RoomDefinitions {

    record Key(List<Class<?>> modules, List<Class<?>> arguments) {}

    final Map<String, RootBeanDefinition> byName = new LinkedHashMap<>();

    /** The beans that are built although nothing injects them, and their classes. */
    final Map<String, Class<?>> eager = new LinkedHashMap<>();

    /** The classes whose types, and whose packages, the room's files may name. */
    final Set<Class<?>> modules = new HashSet<>();

    /** The listed modules that are resolvers. */
    final List<String> resolvers = new ArrayList<>();

    RoomDefinitions(ScopedBeans scope, Key key) {
        scope.states.forEach((name, state) -> {
            RootBeanDefinition copy = new RootBeanDefinition();
            copy.setTargetType(ResolvableType.forClassWithGenerics(State.class, state.type()));
            byName.put(name, copy);
        });
        Set<Class<?>> listed = new LinkedHashSet<>(key.modules);
        for (ScopedBeans.Scoped bean : scope.scoped.values()) {
            // A class that is listed and also in engine scope is there once
            add(
                    bean.name(),
                    bean.definition().cloneBeanDefinition(),
                    bean.type(),
                    listed.remove(bean.type()) || bean.eager());
        }
        for (Class<?> type : key.arguments) {
            add(type.getName(), primary(type), type, false);
        }
        for (Class<?> type : listed) {
            add(type.getName(), primary(type), type, true);
            if (SystemParameterResolver.class.isAssignableFrom(type)) {
                resolvers.add(type.getName());
            }
        }
        eager.values().forEach(ModuleCheck::check);
        modules.addAll(key.modules);
        eager.values().stream()
                .filter(type -> Stateful.class.isAssignableFrom(type)
                        || !ModuleScanner.systemMethods(type).isEmpty())
                .forEach(modules::add);
    }

    /** So that it is injected even where the application has a bean of its class. */
    private static RootBeanDefinition primary(Class<?> type) {
        RootBeanDefinition definition = new RootBeanDefinition(type);
        definition.setPrimary(true);
        return definition;
    }

    private void add(String name, RootBeanDefinition definition, Class<?> type, boolean isEager) {
        // By this, a module is still found behind a proxy that has only its interfaces
        definition.setAttribute(AutoProxyUtils.ORIGINAL_TARGET_CLASS_ATTRIBUTE, type);
        byName.put(name, definition);
        if (isEager) {
            eager.put(name, type);
        }
    }
}
