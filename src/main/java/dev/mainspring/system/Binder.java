package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.world.Query;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.util.ReflectionUtils;

/** Binds an engine's systems to their arguments, links them, and notes every mistake that it meets. */
@Internal
public final class Binder {

    private final SystemContext context;
    private final List<SystemParameterResolver> resolvers;
    private final Mistakes mistakes;
    private final SystemLinks links;

    /**
     * @param custom asked before the engine's own resolvers
     * @param fallback asked last, and supports everything
     * @param recordBeans the records that are beans, whose methods the compiler leaves alone
     */
    public Binder(
            SystemContext context,
            List<SystemParameterResolver> custom,
            SystemParameterResolver fallback,
            Set<Class<?>> recordBeans,
            Mistakes mistakes) {
        this.context = context;
        links = new SystemLinks(context.world(), recordBeans);
        this.mistakes = mistakes;
        resolvers = Stream.of(custom, EngineResolvers.ALL, List.of(fallback))
                .flatMap(List::stream)
                .toList();
    }

    public void bind(List<SystemMethod> methods) {
        methods.forEach(context::register);
        for (BoundSystem system : context.systems()) {
            checkSettings(system);
            try {
                arguments(system).ifPresent(arguments -> link(system, arguments));
            } catch (RuntimeException e) {
                mistakes.add(system.name(), message(e), e);
            }
        }
        context.systems().forEach(system -> breakCycles(system, new ArrayList<>()));
        for (BoundSystem system : context.systems()) {
            system.entries().forEach(entry -> entry.listedBy.add(system));
            allowPeriod(system, 1);
            if (system.phase() == Phase.RENDER) {
                system.whyNotInRender().ifPresent(why -> mistakes.add(system.name(), why));
            }
        }
        links.finish(context.systems());
    }

    private void checkSettings(BoundSystem system) {
        int every = system.method().settings().every();
        if (every < 1) {
            mistakes.add(system.name(), "every = " + every + " is not a number of ticks. Use 1 or more");
        } else if (every > 1 && !system.phase().isUpdate() && system.phase() != Phase.NONE) {
            mistakes.add(
                    system.name(),
                    "every counts ticks, but " + system.phase() + " is not part of a tick. Remove it, or use UPDATE");
        }
        Class<?> result = system.method().method().getReturnType();
        if (result != void.class && result != Schedule.class) {
            mistakes.add(
                    system.name(),
                    "it returns %s, which nothing would receive. Return void, and write components through a Mut"
                            .formatted(result.getSimpleName()));
        }
    }

    /** The module itself and an argument for each parameter, unless any of these is a mistake. */
    private Optional<List<Argument>> arguments(BoundSystem system) {
        List<Argument> arguments = new ArrayList<>();
        arguments.add(Argument.of(system.method().module().bean()));
        int count = system.method().method().getParameterCount();
        for (int i = 0; i < count; i++) {
            SystemParameter parameter = new SystemParameter(system, i);
            try {
                arguments.add(resolve(parameter));
            } catch (RuntimeException e) {
                mistakes.add(system.name(), "parameter " + parameter.declaration().description + ": " + message(e), e);
            }
        }
        return arguments.size() > count ? Optional.of(arguments) : Optional.empty();
    }

    private Argument resolve(SystemParameter parameter) {
        Argument argument = resolvers.stream()
                .filter(resolver -> resolver.supports(parameter))
                .findFirst()
                .orElseThrow()
                .resolve(parameter);
        if (!Term.isRowType(parameter.rawType())
                && parameter.rawType() != Query.class
                && parameter.declaration().annotations.stream().anyMatch(Signature::isFilter)) {
            throw new IllegalArgumentException("a row filter means nothing here. Put it on a component or a Query");
        }
        return argument;
    }

    private static String message(RuntimeException e) {
        Throwable cause = e instanceof IllegalArgumentException ? e : NestedExceptionUtils.getMostSpecificCause(e);
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }

    private void link(BoundSystem system, List<Argument> arguments) {
        SystemMethod method = system.method();
        List<Annotation> filters = new ArrayList<>(List.of(method.method().getAnnotations()));
        Arrays.stream(method.method().getParameters())
                .filter(parameter -> Term.isRowType(parameter.getType()))
                .forEach(parameter -> Collections.addAll(filters, parameter.getAnnotations()));
        Signature signature =
                Signature.of(arguments.stream().map(argument -> argument.term).toList(), filters);
        system.access.add(signature);
        checkAccess(system, signature);
        if (method.isSchedule()) {
            system.bind(arguments);
            system.entries = evaluate(system, signature);
        } else if (method.method().getReturnType() == void.class) {
            links.link(system, signature, arguments);
        }
    }

    private void checkAccess(BoundSystem system, Signature own) {
        Access access = system.access;
        if (own.perEntity() && access.consumer != null) {
            mistakes.add(
                    system.name(),
                    "it runs once for each entity, so the first would use up all of %s. Take a Query in place of the components"
                            .formatted(access.consumer));
        }
        if (!system.isParallel()) {
            return;
        }
        access.queries.forEach((name, query) -> {
            Set<Class<?>> written = new LinkedHashSet<>(own.writes());
            access.queries.forEach(
                    (other, signature) -> written.addAll(other.equals(name) ? Set.of() : signature.writes()));
            written.removeIf(
                    type -> !query.reads().contains(type) && !query.writes().contains(type));
            written.forEach(type -> mistakes.add(
                    system.name(),
                    "it is parallel, writes %s and also queries it through '%s', so the result would depend on timing. Write to another component, or remove parallel = true"
                            .formatted(type.getSimpleName(), name)));
            if (own.perEntity() && !query.writes().isEmpty()) {
                mistakes.add(
                        system.name(),
                        "its rows run in parallel, so several threads could write one entity through '%s'. Use ParallelCommands, or remove parallel = true"
                                .formatted(name));
            }
        });
    }

    private BoundSystem[] evaluate(BoundSystem system, Signature signature) {
        if (signature.perEntity()) {
            throw new IllegalArgumentException(
                    "it returns a Schedule, which is evaluated once, so it cannot be per entity. Remove its components");
        }
        Object[] values = IntStream.range(1, system.arguments.length)
                .mapToObj(i -> signature.terms().get(i).equals(Term.SUPPLIED)
                        ? ((Supplier<?>) system.arguments[i]).get()
                        : system.arguments[i])
                .toArray();
        Method method = system.method().invocable();
        ReflectionUtils.makeAccessible(method);
        if (!(ReflectionUtils.invokeMethod(method, system.arguments[0], values) instanceof Schedule schedule)) {
            throw new IllegalArgumentException("it returned null. Return Schedule.of(...)");
        }
        return schedule.entries().stream()
                .flatMap(entry -> context.find(entry, system.name(), mistakes).stream())
                .toArray(BoundSystem[]::new);
    }

    /** Empties a schedule that would run itself, so that later walks over the entries end. */
    private void breakCycles(BoundSystem system, List<BoundSystem> chain) {
        if (chain.contains(system)) {
            mistakes.add(
                    system.name(), SystemRunner.runsItself(chain.subList(chain.indexOf(system), chain.size()), system));
            system.entries = new BoundSystem[0];
            return;
        }
        chain.add(system);
        system.entries().forEach(entry -> breakCycles(entry, chain));
        chain.remove(chain.size() - 1);
    }

    private static void allowPeriod(BoundSystem system, long outer) {
        long period = Time.combine(outer, system.every);
        Stream.concat(system.mailboxes.stream(), system.notices.stream()).forEach(box -> box.allowPeriod(period));
        system.entries().forEach(entry -> allowPeriod(entry, period));
    }
}
