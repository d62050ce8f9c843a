package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import java.util.Collections;
import java.util.List;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;

/** One parameter of one system, as a {@link SystemParameterResolver} sees it. */
public final class SystemParameter {

    private final MethodParameter parameter;
    private final Class<?> rawType;
    final BoundSystem owner;

    SystemParameter(BoundSystem owner, int index) {
        this.owner = owner;
        SystemMethod method = owner.method();
        parameter = new MethodParameter(method.method(), index)
                .withContainingClass(method.module().type());
        rawType = parameter.getParameterType();
    }

    public String name() {
        return parameter.getParameter().getName();
    }

    public Class<?> rawType() {
        return rawType;
    }

    /** With its type arguments, resolved against the module's class. */
    public ResolvableType type() {
        return ResolvableType.forMethodParameter(parameter);
    }

    /** For its annotations and its method. */
    public MethodParameter methodParameter() {
        return parameter;
    }

    public SystemId system() {
        return owner.id();
    }

    public Phase phase() {
        return owner.phase();
    }

    /** Whether several threads may use the argument at once. */
    public boolean isParallel() {
        return owner.isParallel();
    }

    /** Has the clock thread call this once before each run of the system. */
    public void beforeEachRun(Runnable action) {
        owner.addPreparation(action);
    }

    /**
     * Declares that the argument reads these components while the system runs. The rules of a {@code Query} then apply: a
     * parallel system may not also write them, and does not overlap a system that does.
     */
    public void reads(Class<?>... components) {
        for (Class<?> component : components) {
            Signature reading = Signature.of(List.of(Term.of(component, List.of())), List.of());
            owner.access.queries.put(name() + "." + component.getSimpleName(), reading);
            owner.access.add(reading);
        }
    }

    /** Declares that {@link #beforeEachRun} reads these components. The system itself may write them. */
    public void readsBeforeEachRun(Class<?>... components) {
        Collections.addAll(owner.access.reads, components);
    }

    /** The engine that the system belongs to. */
    @Internal
    public SystemContext context() {
        return owner.context;
    }

    /** Unique in the engine, and the same in every run. */
    String key() {
        return key(owner, parameter.getParameterIndex());
    }

    /** What snapshots and saves call a system's parameter. */
    @Internal
    public static String key(BoundSystem system, int index) {
        return system.name() + "#" + index;
    }

    Declaration declaration() {
        return Declaration.of(parameter.getParameter(), owner.method().module().type());
    }

    /** The class that is its only type argument. */
    Class<?> typeArgument() {
        Class<?> argument = parameter.getGenericParameterType() instanceof Class ? null : type().resolveGeneric(0);
        if (argument == null) {
            throw new IllegalArgumentException(
                    "it has no type argument. Name one, as in %s<Something>".formatted(rawType.getSimpleName()));
        }
        return argument;
    }
}
