package dev.mainspring.engine;

import dev.mainspring.system.Failure;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The door to a running engine for threads other than its clock's. Tasks run between ticks, in order, also while the
 * clock is paused, and their futures complete on another thread. One given before the start waits for it, and one given
 * after the end fails. A system or a listener that gives one gets an exception, since waiting for it would never end.
 */
public interface Engine extends AutoCloseable {

    /** If the function throws, only its future fails. Return plain values: a query or a {@code Mut} is for its thread. */
    <T extends @Nullable Object> CompletableFuture<T> submit(Function<World, T> task);

    CompletableFuture<@Nullable Void> execute(Consumer<World> task);

    /** Runs a system once. As anywhere else, a system that throws ends the engine. */
    CompletableFuture<@Nullable Void> run(SystemId system);

    /**
     * Sends a message, which arrives as the next tick begins.
     *
     * @throws InboxFullException if {@code mainspring.inbox.capacity} messages are waiting
     * @throws IllegalStateException if the engine has ended
     */
    void send(Object message);

    /** As {@link #send}, but returns false, and does so while a quarter of the inbox is still free for that. */
    boolean trySend(Object message);

    /**
     * Restores a snapshot and runs one tick for each list of messages, which arrive as that tick begins. It returns when
     * they have run. These ticks make no sound, start no {@link Tasks}, save nothing, reach no {@code @EventListener} and
     * are not recorded. The messages in the inbox wait for the next ordinary tick.
     *
     * <p>Call it between ticks: from a {@code TickListener}, from a submitted function, or from another thread. As
     * anywhere else, a system that throws ends the engine.
     *
     * @throws IllegalStateException if a system, or a listener inside a tick, calls it
     */
    void rollBack(Snapshot from, List<? extends List<?>> inputs);

    /** Whether {@link #rollBack} is running. A system with effects outside the simulation leaves them out then. */
    boolean isRepeating();

    /** Whether a recording is being played. */
    boolean isReplaying();

    /** What ended the engine by throwing. If it is present in a {@code SHUTDOWN} system, the world is halfway through a tick. */
    Optional<Failure> failure();

    /** Ends the engine after this tick. The first code counts, unless a system fails. */
    void exit(int code);

    /** Gives the exit code once the {@code SHUTDOWN} systems have run. */
    CompletableFuture<Integer> exited();

    /** Ends the engine, and waits for a bounded time until it has. */
    @Override
    void close();
}
