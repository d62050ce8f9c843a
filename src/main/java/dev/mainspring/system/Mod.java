package dev.mainspring.system;

/**
 * A module's systems, to run or to name. A system is given as a method reference, which is resolved once, or by its
 * method's name. Running is synchronous, and is for the thread that runs the systems.
 */
@SuppressWarnings({"FunctionalInterfaceClash", "UngroupedOverloads"}) // a method reference's arity picks the overload
public abstract class Mod<M> {

    Mod() {}

    /** Runs any module's system. */
    public abstract void call(SystemId system);

    public abstract void run(String method);

    public abstract SystemId id(String method);

    abstract void runReferenced(SystemRef method);

    abstract SystemId idOf(SystemRef method);

    public final void run(SystemRef.Of0<M> method) {
        runReferenced(method);
    }

    public final <A> void run(SystemRef.Of1<M, A> method) {
        runReferenced(method);
    }

    public final <A, B> void run(SystemRef.Of2<M, A, B> method) {
        runReferenced(method);
    }

    public final <A, B, C> void run(SystemRef.Of3<M, A, B, C> method) {
        runReferenced(method);
    }

    public final <A, B, C, D> void run(SystemRef.Of4<M, A, B, C, D> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E> void run(SystemRef.Of5<M, A, B, C, D, E> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F> void run(SystemRef.Of6<M, A, B, C, D, E, F> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F, G> void run(SystemRef.Of7<M, A, B, C, D, E, F, G> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F, G, H> void run(SystemRef.Of8<M, A, B, C, D, E, F, G, H> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F, G, H, I> void run(SystemRef.Of9<M, A, B, C, D, E, F, G, H, I> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F, G, H, I, J> void run(SystemRef.Of10<M, A, B, C, D, E, F, G, H, I, J> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F, G, H, I, J, K> void run(SystemRef.Of11<M, A, B, C, D, E, F, G, H, I, J, K> method) {
        runReferenced(method);
    }

    public final <A, B, C, D, E, F, G, H, I, J, K, L> void run(
            SystemRef.Of12<M, A, B, C, D, E, F, G, H, I, J, K, L> method) {
        runReferenced(method);
    }

    public final SystemId id(SystemRef.Of0<M> method) {
        return idOf(method);
    }

    public final <A> SystemId id(SystemRef.Of1<M, A> method) {
        return idOf(method);
    }

    public final <A, B> SystemId id(SystemRef.Of2<M, A, B> method) {
        return idOf(method);
    }

    public final <A, B, C> SystemId id(SystemRef.Of3<M, A, B, C> method) {
        return idOf(method);
    }

    public final <A, B, C, D> SystemId id(SystemRef.Of4<M, A, B, C, D> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E> SystemId id(SystemRef.Of5<M, A, B, C, D, E> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F> SystemId id(SystemRef.Of6<M, A, B, C, D, E, F> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F, G> SystemId id(SystemRef.Of7<M, A, B, C, D, E, F, G> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F, G, H> SystemId id(SystemRef.Of8<M, A, B, C, D, E, F, G, H> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F, G, H, I> SystemId id(SystemRef.Of9<M, A, B, C, D, E, F, G, H, I> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F, G, H, I, J> SystemId id(SystemRef.Of10<M, A, B, C, D, E, F, G, H, I, J> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F, G, H, I, J, K> SystemId id(
            SystemRef.Of11<M, A, B, C, D, E, F, G, H, I, J, K> method) {
        return idOf(method);
    }

    public final <A, B, C, D, E, F, G, H, I, J, K, L> SystemId id(
            SystemRef.Of12<M, A, B, C, D, E, F, G, H, I, J, K, L> method) {
        return idOf(method);
    }
}
