package dev.mainspring.system;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a system. Whether there is such a system is checked where the name is used. */
public final class SystemId implements StartupTree.Branch {

    private final String name;

    /** Set if it was named through its class, whose module may have a bean name that only the application knows. */
    final @Nullable Class<?> moduleType;

    SystemId(String name, @Nullable Class<?> moduleType) {
        this.name = name;
        this.moduleType = moduleType;
    }

    static SystemId of(Class<?> moduleType, String method) {
        return new SystemId(ModuleScanner.defaultName(moduleType) + "." + method, moduleType);
    }

    /** As in {@code physics.move}. */
    public String name() {
        return name;
    }

    String method() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SystemId id && name.equals(id.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Starts a branch of a {@link StartupTree}: the children run one depth after this system. */
    public StartupTree.Node then(StartupTree.Branch... children) {
        return new StartupTree.Node(this, List.of(children));
    }

    /** The system named {@code module.method}. */
    public static SystemId system(String name) {
        return new SystemId(name, null);
    }

    public static <M> SystemId system(SystemRef.Of0<M> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A> SystemId system(SystemRef.Of1<M, A> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B> SystemId system(SystemRef.Of2<M, A, B> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C> SystemId system(SystemRef.Of3<M, A, B, C> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D> SystemId system(SystemRef.Of4<M, A, B, C, D> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E> SystemId system(SystemRef.Of5<M, A, B, C, D, E> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F> SystemId system(SystemRef.Of6<M, A, B, C, D, E, F> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F, G> SystemId system(SystemRef.Of7<M, A, B, C, D, E, F, G> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F, G, H> SystemId system(SystemRef.Of8<M, A, B, C, D, E, F, G, H> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F, G, H, I> SystemId system(SystemRef.Of9<M, A, B, C, D, E, F, G, H, I> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F, G, H, I, J> SystemId system(
            SystemRef.Of10<M, A, B, C, D, E, F, G, H, I, J> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F, G, H, I, J, K> SystemId system(
            SystemRef.Of11<M, A, B, C, D, E, F, G, H, I, J, K> method) {
        return MethodReferences.resolve(method);
    }

    public static <M, A, B, C, D, E, F, G, H, I, J, K, L> SystemId system(
            SystemRef.Of12<M, A, B, C, D, E, F, G, H, I, J, K, L> method) {
        return MethodReferences.resolve(method);
    }
}
