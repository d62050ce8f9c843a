package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.System;
import dev.mainspring.schedule.State;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BeanResolver;
import dev.mainspring.system.Binder;
import dev.mainspring.system.Mistakes;
import dev.mainspring.system.ModuleScanner;
import dev.mainspring.system.StartupTree;
import dev.mainspring.system.SystemMethod;
import dev.mainspring.system.SystemParameterResolver;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;

/** Gives engines the modules, states and trees of a bean factory. Any thread may use it, and it reads a class once. */
@Internal
public final class Wiring {

    private final List<SystemParameterResolver> resolvers;
    private final Listeners listeners;
    private final Map<Class<?>, Map<Method, System>> known = new ConcurrentHashMap<>();

    private @Nullable Set<Class<?>> recordBeans;

    public Wiring(List<SystemParameterResolver> resolvers, Listeners listeners) {
        this.resolvers = resolvers;
        this.listeners = listeners;
    }

    /** Those of the application, which are the same for each of its engines. */
    private synchronized Set<Class<?>> recordBeans(DefaultListableBeanFactory beans) {
        if (recordBeans == null) {
            recordBeans = Stream.of(
                            BeanFactoryUtils.beanNamesForTypeIncludingAncestors(beans, Record.class, true, false))
                    .map(name -> beans.getType(name, false))
                    .filter(Objects::nonNull)
                    .collect(Collectors.toUnmodifiableSet());
        }
        return recordBeans;
    }

    /** Takes the factory's own beans, not its parent's. Throws one exception that lists every mistake. */
    public Timetable wire(EngineRuntime engine, DefaultListableBeanFactory beans) {
        Mistakes mistakes = new Mistakes();
        List<SystemMethod> systems = new ModuleScanner(beans, mistakes, known).scan();
        new Binder(engine.context(), resolvers, new BeanResolver(beans), recordBeans(beans), mistakes).bind(systems);
        List<State<?>> states = beans.getBeansOfType(State.class).values().stream()
                .<State<?>>map(state -> state)
                .toList();
        Timetable timetable =
                new Timetable(engine.context(), beans.getBeansOfType(StartupTree.class), states, mistakes);
        mistakes.throwIfAny();
        engine.wire(timetable, listeners);
        return timetable;
    }
}
