package dev.mainspring.engine;

import dev.mainspring.system.HeapReserve;
import dev.mainspring.system.Workers;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The work that other threads hand to an engine's clock, which does it between ticks. */
final class Submissions {

    private record Submission<T extends @Nullable Object>(
            Object origin, Supplier<T> work, CompletableFuture<T> result) {}

    private final EngineRuntime engine;
    private final TickDriver driver;
    private final int capacity;
    private final Executor completions;
    private final Inbox<Submission<?>> waiting = new Inbox<>();
    private final Inbox<Runnable> posts = new Inbox<>();
    private final Consumer<Submission<?>> serve = this::serve;
    private final Consumer<Runnable> runPosted = this::runPosted;
    private volatile @Nullable Submission<?> serving;

    Submissions(EngineRuntime engine, TickDriver driver, int capacity, Executor completions) {
        this.engine = engine;
        this.driver = driver;
        this.capacity = capacity;
        this.completions = completions;
    }

    /**
     * @param origin what the user gave, by which a recording names the work
     */
    <T extends @Nullable Object> CompletableFuture<T> submit(Object origin, Supplier<T> work) {
        if (driver.isInside()) {
            throw new IllegalStateException("Engine.submit, execute and run are for other threads: a system, a listener"
                    + " or a task would wait for itself. Take a World, Commands or Mod parameter, or send a message");
        }
        Submission<T> submission = new Submission<>(origin, work, new CompletableFuture<>());
        if (!waiting.offer(submission, capacity)) {
            submission.result.completeExceptionally(
                    waiting.isClosed() ? driver.ended() : new InboxFullException(capacity));
        } else if (engine.clock().isCallersTurn() && Workers.principal() == null) {
            // Not for a parallel system: only some of its rows run on the owner's thread
            driver.betweenTicks();
        }
        engine.clock().wake();
        return submission.result;
    }

    CompletableFuture<@Nullable Void> execute(Object origin, Runnable work) {
        return this.<@Nullable Void>submit(origin, () -> {
            work.run();
            return null;
        });
    }

    boolean post(Runnable work) {
        boolean accepted = driver.failure() == null && posts.offer(work, Integer.MAX_VALUE);
        engine.clock().wake();
        return accepted;
    }

    boolean hasWork() {
        return waiting.size() > 0 || posts.size() > 0;
    }

    void drain() {
        waiting.drain(serve);
        posts.drain(runPosted);
    }

    private void runPosted(Runnable posted) {
        if (driver.failure() == null) {
            driver.asSystems(posted);
        }
    }

    private <T extends @Nullable Object> void serve(Submission<T> submission) {
        AtomicReference<Runnable> completion = new AtomicReference<>();
        serving = submission;
        driver.busy = true;
        try {
            driver.requireHealthy();
            engine.simulation().serve(submission.origin, () -> {
                T value = submission.work.get();
                completion.set(() -> submission.result.complete(value));
            });
        } catch (Throwable e) {
            HeapReserve.releaseFor(e);
            engine.context().world().commands().drop();
            completion.set(() -> submission.result.completeExceptionally(e));
        } finally {
            driver.busy = false;
            serving = null;
        }
        completions.execute(completion.get());
    }

    /** Takes no more, and does what has been accepted. */
    void serveTheRest() {
        waiting.close(serve);
    }

    /** Takes no more, and leaves no future pending. */
    void refuseTheRest() {
        Consumer<Submission<?>> refuse =
                late -> completions.execute(() -> late.result.completeExceptionally(driver.ended()));
        waiting.close(refuse);
        Optional.ofNullable(serving).ifPresent(refuse);
        posts.close(work -> {});
    }
}
