package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.System;
import dev.mainspring.clock.ClockPool;
import dev.mainspring.clock.ClockSettings;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.schedule.State;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BeanResolver;
import dev.mainspring.system.Binder;
import dev.mainspring.system.Mistakes;
import dev.mainspring.system.ModuleScanner;
import dev.mainspring.system.StartupTree;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemMethod;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.system.Tick;
import dev.mainspring.system.Time;
import dev.mainspring.system.Workers;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.schema.Conversions;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.util.ClassUtils;

/** Builds every engine of a process: the application's, and then its rooms. Any thread may use it. */
@Internal
public final class EngineFactory {

    /**
     * What all engines have in common.
     *
     * @param capacity how many messages, and how many submitted functions, may wait
     * @param completions where futures complete
     * @param tasks where {@link Tasks} run
     */
    public record Shared(
            Linker linker,
            Conversions conversions,
            ClockSettings clocks,
            int capacity,
            List<String> pauseStates,
            Executor completions,
            Executor tasks) {}

    private final Shared shared;
    private final Listeners listeners;
    private final Listeners roomListeners;
    private final Map<Class<?>, Map<Method, System>> knownSystems = new ConcurrentHashMap<>();
    private @Nullable Set<Class<?>> recordBeans;

    public EngineFactory(Shared shared, Listeners listeners) {
        this.shared = shared;
        this.listeners = listeners;
        // These two do not say which engine they are about, and a listener takes them for the application's
        Map<Class<?>, List<Consumer<Object>>> hearing =
                new ConcurrentHashMap<>(Map.of(Tick.class, List.of(), WorldLoaded.class, List.of()));
        roomListeners = type -> hearing.computeIfAbsent(type, listeners::of);
    }

    /**
     * An engine that its beans can inject. It has no systems until it is {@linkplain #wire wired}.
     *
     * @param pool whose threads its clock shares, or null for a thread of its own
     */
    public EngineRuntime create(EngineSettings settings, Workers workers, @Nullable ClockPool pool) {
        Time time = new Time(settings.frequency(), settings.seed());
        SystemContext context = new SystemContext(new ArchetypeWorld(shared.linker, shared.conversions), time, workers);
        return new EngineRuntime(settings, context, shared.clocks.newClock(settings.frequency(), pool), shared);
    }

    /**
     * Gives an engine the modules, states, startup trees and listeners among a factory's own beans, not its parent's.
     * Throws one exception that lists every mistake.
     *
     * @param wanted which of the modules' systems the engine gets
     */
    public Timetable wire(
            EngineRuntime engine,
            DefaultListableBeanFactory beans,
            List<SystemParameterResolver> resolvers,
            Predicate<SystemMethod> wanted) {
        SystemContext context = engine.context();
        shared.conversions.check();
        Mistakes mistakes = new Mistakes();
        ModuleScanner scanner = new ModuleScanner(beans, mistakes, knownSystems);
        List<SystemMethod> systems = scanner.scan().stream().filter(wanted).toList();
        List<SystemParameterResolver> withTasks = Stream.concat(
                        resolvers.stream(), Stream.of(engine.pendingTasks().resolver()))
                .toList();
        new Binder(context, withTasks, new BeanResolver(beans), recordBeans(beans), mistakes).bind(systems);
        List<State<?>> states = beans.getBeansOfType(State.class).values().stream()
                .<State<?>>map(state -> state)
                .toList();
        Timetable timetable = new Timetable(context, beans.getBeansOfType(StartupTree.class), states, mistakes);
        BooleanSupplier paused = timetable.states().isAtAny("mainspring.pause.states", shared.pauseStates, mistakes);
        ModuleStates modules = new ModuleStates(context, statefulBeans(beans, scanner, mistakes));
        mistakes.throwIfAny();
        Simulation simulation =
                engine.wire(timetable, modules, paused, engine.settings().isRoom() ? roomListeners : listeners);
        beans.getBeansOfType(TickListener.class, false, true).entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<String, TickListener> bean) ->
                                beans.getOrder(bean.getKey(), bean.getValue()))
                        .thenComparing(bean -> userClass(bean.getValue()).getName()))
                .forEach(bean -> simulation.listen(bean.getValue()));
        return timetable;
    }

    /** Those of the application, whose engine is wired first. */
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

    @SuppressWarnings("unchecked") // it is only ever given back records of its own type
    private static List<ModuleStates.Member> statefulBeans(
            DefaultListableBeanFactory beans, ModuleScanner scanner, Mistakes mistakes) {
        Map<String, ModuleStates.Member> byName = new HashMap<>();
        beans.getBeansOfType(Stateful.class, false, true).forEach((beanName, bean) -> {
            String name = scanner.name(beanName, userClass(bean));
            if (byName.put(name, new ModuleStates.Member(name, userClass(bean), bean)) != null) {
                mistakes.add(
                        name, "two Stateful beans have this name in saves. Name one of them, as in @Bean(\"other\")");
            }
        });
        return List.copyOf(byName.values());
    }

    private static Class<?> userClass(Object bean) {
        return ClassUtils.getUserClass(AopProxyUtils.ultimateTargetClass(bean));
    }
}
