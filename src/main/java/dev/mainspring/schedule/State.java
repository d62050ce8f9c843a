package dev.mainspring.schedule;

import dev.mainspring.annotation.Internal;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Which of an enum's constants a game is in. Declare it as a bean, and name its constants in {@code inState}, {@code
 * onEnter} and {@code onExit}. Any thread may call it.
 */
public final class State<E extends Enum<E>> {

    private final AtomicReference<@Nullable E> next = new AtomicReference<>();
    private final E first;
    private volatile E current;

    private State(E first) {
        this.first = first;
        current = first;
    }

    public static <E extends Enum<E>> State<E> of(E first) {
        return new State<>(Objects.requireNonNull(first, "first"));
    }

    public E get() {
        return current;
    }

    /** Asks for a change, which comes as the next tick begins. The last call wins, and the same constant is no change. */
    public void set(E constant) {
        next.set(Objects.requireNonNull(constant, "constant"));
    }

    /** Another engine's state, as this one was when it was declared. */
    @Internal
    public State<E> copy() {
        return new State<>(first);
    }

    @Internal
    public Class<E> type() {
        return current.getDeclaringClass();
    }

    @Nullable
    E next() {
        return next.get();
    }

    @Nullable
    E takeNext() {
        return next.get() == null ? null : next.getAndSet(null);
    }

    void enter(E constant) {
        current = constant;
    }

    void restore(String constant, @Nullable String pending) {
        current = Enum.valueOf(type(), constant);
        next.set(pending == null ? null : Enum.valueOf(type(), pending));
    }

    @Override
    public String toString() {
        return States.nameOf(current);
    }
}
