package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.clock.Clock;
import dev.mainspring.clock.Driven;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Failure;
import dev.mainspring.system.HeapReserve;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemId;
import dev.mainspring.system.Workers;
import dev.mainspring.world.World;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An {@link Engine}: its life from start to end, and the work that other threads hand to its clock. */
@Internal
public final class EngineRuntime implements Engine {

    /**
     * @param stopAfter the number of ticks after which the engine exits, or 0
     * @param capacity how many messages, and how many tasks, may wait
     */
    public record Limits(long stopAfter, int capacity) {}

    private record Task<T extends @Nullable Object>(Object origin, Supplier<T> work, CompletableFuture<T> result) {}

    private static final Logger log = LoggerFactory.getLogger(EngineRuntime.class);

    /** A task, or another engine, may have used up the {@link HeapReserve} without ending this engine. */
    private static final int TICKS_BETWEEN_REFILLS = 600;

    private final SystemContext context;
    private final Clock clock;
    private final Limits limits;
    private final Executor completions;
    private final Inbox<Object> messages = new Inbox<>();
    private final Inbox<Task<?>> tasks = new Inbox<>();
    private final Inbox<Runnable> posts = new Inbox<>();
    private final Runnable render = () -> simulation().render();
    private final Driver driver = new Driver();
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicBoolean finishing = new AtomicBoolean();
    private final CompletableFuture<Integer> ending = new CompletableFuture<>();
    private final CompletableFuture<Integer> exited = new CompletableFuture<>();
    private final AtomicReference<Runnable> atEnd = new AtomicReference<>(() -> {});
    private volatile @Nullable Simulation simulation;
    private volatile @Nullable Failure failure;
    private volatile @Nullable Task<?> serving;
    private volatile boolean waitsForClose;
    private volatile boolean opened;

    /** Whether the owner is in a system, a listener or a task. Only the owner's view of it matters. */
    private boolean busy;

    /**
     * @param completions where futures complete
     */
    public EngineRuntime(SystemContext context, Clock clock, Limits limits, Executor completions) {
        this.context = context;
        this.clock = clock;
        this.limits = limits;
        this.completions = completions;
    }

    public SystemContext context() {
        return context;
    }

    public Clock clock() {
        return clock;
    }

    /** Once, when the systems are bound. */
    public void wire(Timetable timetable, Listeners listeners) {
        simulation = new Simulation(context, timetable, messages, listeners);
    }

    /** There once the application's singletons exist, which is before any system runs. */
    public Simulation simulation() {
        return Objects.requireNonNull(simulation, "The engine is not wired yet: use it from a start-up system on");
    }

    /** Runs the start-up systems, once. It does not start the clock. */
    public void start() {
        if (started.compareAndSet(false, true)) {
            opened = true;
            HeapReserve.fill();
            clock.open(driver, this::startUp);
        }
    }

    private void startUp() {
        try {
            asSystems(simulation()::startUp);
        } catch (RuntimeException | Error e) {
            // The caller of start waits for the end, so the end cannot wait for a close
            finish();
            throw e;
        }
    }

    /** The system that ended the engine by throwing. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    public int inboxSize() {
        return messages.size();
    }

    /** Completes, on the thread that causes it, as soon as the engine has been told to end or a system has failed. */
    public CompletableFuture<Integer> ending() {
        return ending.copy();
    }

    /** Whether {@link #ending} has completed. Unlike that, it leaves nothing behind however often it is asked. */
    public boolean isEnding() {
        return ending.isDone();
    }

    /** Before the start: has this run once, after {@code SHUTDOWN} and before anyone learns of the exit. */
    public void atEnd(Runnable action) {
        atEnd.set(action);
    }

    /** From now on an exit ends the ticks, but {@code SHUTDOWN} waits for {@link #close}, and tasks are still served. */
    public void waitForClose() {
        waitsForClose = true;
    }

    /** From any thread: has the clock thread run the engine's own work between ticks. False if the engine has ended. */
    public boolean post(Runnable work) {
        boolean accepted = failure == null && posts.offer(work, Integer.MAX_VALUE);
        clock.wake();
        return accepted;
    }

    /** Runs the {@code RENDER} phase. For the world's owner, between ticks. Throws what a system throws. */
    public void render() {
        context.world().guard().read();
        asSystems(render);
    }

    /** Runs systems. If one throws, the engine ends and the exception comes out. */
    private void asSystems(Runnable work) {
        requireHealthy();
        boolean wasBusy = busy;
        busy = true;
        try {
            work.run();
        } catch (Throwable e) {
            throw fail(e);
        } finally {
            busy = wasBusy;
            if (ending.isDone()) {
                clock.wake();
            }
        }
    }

    private void requireHealthy() {
        if (failure != null) {
            throw ended();
        }
    }

    /** Ends the engine, and gives back what to throw: the same exception, if Java allows, with a note of where. */
    private RuntimeException fail(Throwable thrown) {
        HeapReserve.releaseFor(thrown);
        if (failure == null) {
            try {
                Failure cause = context.runner().failure(thrown);
                failure = cause;
                context.world().commands().drop();
                log.error("{}, and the engine ends", cause.describe(), thrown);
                thrown.addSuppressed(new Whereabouts(cause.describe()));
            } finally {
                exit(1);
            }
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new UndeclaredThrowableException(thrown);
    }

    @Override
    public <T extends @Nullable Object> CompletableFuture<T> submit(Function<World, T> task) {
        Objects.requireNonNull(task, "task");
        return enqueue(task, () -> task.apply(context.world()));
    }

    @Override
    public CompletableFuture<@Nullable Void> execute(Consumer<World> task) {
        Objects.requireNonNull(task, "task");
        return execute(task, task);
    }

    private CompletableFuture<@Nullable Void> execute(Object origin, Consumer<World> task) {
        return this.<@Nullable Void>enqueue(origin, () -> {
            task.accept(context.world());
            return null;
        });
    }

    @Override
    public CompletableFuture<@Nullable Void> run(SystemId id) {
        return execute(id, world -> {
            BoundSystem system = context.find(id);
            asSystems(() -> context.runner().run(system));
        });
    }

    private <T extends @Nullable Object> CompletableFuture<T> enqueue(Object origin, Supplier<T> work) {
        if (driver.isInside()) {
            throw new IllegalStateException("Engine.submit, execute and run are for other threads: a system, a listener"
                    + " or a task would wait for itself. Take a World, Commands or Mod parameter, or send a message");
        }
        Task<T> task = new Task<>(origin, work, new CompletableFuture<>());
        if (!tasks.offer(task, limits.capacity)) {
            task.result.completeExceptionally(tasks.isClosed() ? ended() : new InboxFullException(limits.capacity));
        } else if (clock.isCallersTurn() && Workers.principal() == null) {
            // Not for a parallel system: only some of its rows run on the owner's thread
            driver.betweenTicks();
        }
        clock.wake();
        return task.result;
    }

    private <T extends @Nullable Object> void serve(Task<T> task) {
        AtomicReference<Runnable> completion = new AtomicReference<>();
        serving = task;
        busy = true;
        try {
            requireHealthy();
            simulation().serve(task.origin, () -> {
                T value = task.work.get();
                completion.set(() -> task.result.complete(value));
            });
        } catch (Throwable e) {
            HeapReserve.releaseFor(e);
            context.world().commands().drop();
            completion.set(() -> task.result.completeExceptionally(e));
        } finally {
            busy = false;
            serving = null;
        }
        completions.execute(completion.get());
    }

    private IllegalStateException ended() {
        Failure known = failure;
        return known == null
                ? new IllegalStateException("The engine has ended")
                : new IllegalStateException("The engine has ended. " + known.describe(), known.cause());
    }

    @Override
    public void send(Object message) {
        if (!messages.offer(message, limits.capacity)) {
            throw messages.isClosed() ? ended() : new InboxFullException(limits.capacity);
        }
    }

    @Override
    public boolean trySend(Object message) {
        return messages.offer(message, Math.max(1, (int) (limits.capacity * 3L / 4)));
    }

    @Override
    public void exit(int code) {
        clock.halt();
        ending.complete(code);
        if (!waitsForClose) {
            finish();
        }
    }

    private void finish() {
        if (finishing.compareAndSet(false, true)) {
            clock.finish(this::shutDown);
        }
    }

    private void shutDown() {
        try {
            tasks.close(this::serve);
            busy = true;
            simulation().shutDown();
        } finally {
            busy = false;
            // First, so that whoever waits for the exit code may then read the world
            driver.own(null);
            release(failure != null ? 1 : ending.join());
        }
    }

    /** Leaves no future pending. */
    private void release(int code) {
        Consumer<Task<?>> refuse = task -> completions.execute(() -> task.result.completeExceptionally(ended()));
        tasks.close(refuse);
        Optional.ofNullable(serving).ifPresent(refuse);
        messages.close(message -> {});
        posts.close(work -> {});
        try {
            atEnd.getAndSet(() -> {}).run();
        } finally {
            completions.execute(() -> exited.complete(code));
        }
    }

    @Override
    public CompletableFuture<Integer> exited() {
        return exited.copy();
    }

    @Override
    public void close() {
        started.set(true);
        exit(0);
        finish();
        if (!opened) {
            release(ending.join());
        } else if (!driver.isInside() && !clock.awaitFinished()) {
            release(1);
        }
    }

    /** Rides along on a system's exception, to say where it was thrown. */
    private static final class Whereabouts extends RuntimeException {
        Whereabouts(String description) {
            super(description, null, false, false);
        }
    }

    private final class Driver implements Driven {

        private final Consumer<Task<?>> serve = EngineRuntime.this::serve;
        private final Consumer<Runnable> work = this::work;
        private final Runnable tick = () -> simulation().tick(this.realDelta);
        private double realDelta;
        private long ticks;

        @Override
        public void own(@Nullable Thread thread) {
            context.world().guard().own(thread);
        }

        @Override
        public void requireHealthy() {
            EngineRuntime.this.requireHealthy();
        }

        @Override
        public void tick(double realDeltaSeconds) {
            realDelta = realDeltaSeconds;
            asSystems(tick);
            if (++ticks == limits.stopAfter) {
                exit(0);
            }
            if (ticks % TICKS_BETWEEN_REFILLS == 0) {
                HeapReserve.fill();
            }
        }

        @Override
        public boolean hasWork() {
            return tasks.size() > 0 || posts.size() > 0;
        }

        @Override
        public void betweenTicks() {
            try {
                tasks.drain(serve);
                posts.drain(work);
            } catch (RuntimeException | Error e) {
                // Also the engine's own errors, such as a full heap: the clock would stop, and nobody would know
                throw fail(e);
            }
        }

        private void work(Runnable posted) {
            if (failure == null) {
                asSystems(posted);
            }
        }

        @Override
        public boolean isInside() {
            Thread owner = context.world().guard().owner();
            return owner != null && (owner == Thread.currentThread() || owner == Workers.principal()) && busy;
        }
    }
}
