package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.clock.Clock;
import dev.mainspring.clock.ManualClock;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Failure;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/** An {@link Engine} and its parts. {@link EngineFactory} builds it. */
@Internal
public final class EngineRuntime implements Engine {

    private final EngineSettings settings;
    private final SystemContext context;
    private final Clock clock;
    private final int capacity;
    private final Inbox<Object> messages = new Inbox<>();
    private final TickDriver driver;
    private final Submissions submissions;
    private final Lifetime lifetime;
    private final PendingTasks tasks;
    private final Rollback rollback;
    private final Runnable render = () -> simulation().render();
    private volatile @Nullable Simulation simulation;
    private volatile BooleanSupplier paused = () -> false;
    private volatile boolean replaying;

    EngineRuntime(EngineSettings settings, SystemContext context, Clock clock, EngineFactory.Shared shared) {
        this.settings = settings;
        this.context = context;
        this.clock = clock;
        capacity = shared.capacity();
        driver = new TickDriver(this, context);
        submissions = new Submissions(this, driver, capacity, shared.completions());
        lifetime = new Lifetime(this, driver, clock, shared.completions());
        tasks = new PendingTasks(this, shared.tasks());
        rollback = new Rollback(this, driver);
    }

    /** Once, when the systems are bound. */
    Simulation wire(Timetable timetable, ModuleStates modules, BooleanSupplier isPaused, Listeners listeners) {
        paused = isPaused;
        simulation = new Simulation(context, timetable, modules, messages, tasks, new Outbox(context.bus(), listeners));
        return simulation();
    }

    public EngineSettings settings() {
        return settings;
    }

    public SystemContext context() {
        return context;
    }

    public Clock clock() {
        return clock;
    }

    public Lifetime lifetime() {
        return lifetime;
    }

    /** There once the engine's beans exist, which is before any system runs. */
    public Simulation simulation() {
        return Objects.requireNonNull(simulation, "The engine is not wired yet: use it from a start-up system on");
    }

    public Tasks tasks() {
        return tasks;
    }

    PendingTasks pendingTasks() {
        return tasks;
    }

    Submissions submissions() {
        return submissions;
    }

    /** For the world's owner: waits until the next tick would deliver every pending task. False if the time ran out. */
    public boolean awaitTasks(Duration timeout) throws InterruptedException {
        return tasks.await(timeout);
    }

    /** Whether a state is at one of {@code mainspring.pause.states}. */
    public boolean isInPauseState() {
        return paused.getAsBoolean();
    }

    public int inboxSize() {
        return messages.size();
    }

    /** Whether the engine has been told to end, or a system has failed. */
    public boolean isEnding() {
        return lifetime.isEnding();
    }

    /** From any thread: has the clock thread run the engine's own work between ticks. False if the engine has ended. */
    public boolean post(Runnable work) {
        return submissions.post(work);
    }

    /** Runs the {@code RENDER} phase. For the world's owner, between ticks. Throws what a system throws. */
    public void render() {
        context.world().guard().read();
        driver.asSystems(render);
    }

    @Override
    public <T extends @Nullable Object> CompletableFuture<T> submit(Function<World, T> task) {
        Objects.requireNonNull(task, "task");
        return submissions.submit(task, () -> task.apply(context.world()));
    }

    @Override
    public CompletableFuture<@Nullable Void> execute(Consumer<World> task) {
        Objects.requireNonNull(task, "task");
        return submissions.execute(task, () -> task.accept(context.world()));
    }

    @Override
    public CompletableFuture<@Nullable Void> run(SystemId id) {
        return submissions.execute(id, () -> {
            BoundSystem system = context.find(id);
            driver.asSystems(() -> context.runner().run(system));
        });
    }

    @Override
    public void rollBack(Snapshot from, List<? extends List<?>> inputs) {
        Objects.requireNonNull(from, "from");
        List<List<Object>> ticks = inputs.stream().map(List::<Object>copyOf).toList();
        if (driver.isInside()) {
            rollback.run(from, ticks);
            return;
        }
        if (clock instanceof ManualClock) {
            // It has no thread that would serve the submission
            clock.step(0);
        }
        try {
            submissions.execute(from, () -> rollback.run(from, ticks)).join();
        } catch (CompletionException e) {
            ReflectionUtils.rethrowRuntimeException(Objects.requireNonNull(e.getCause()));
        }
    }

    @Override
    public boolean isRepeating() {
        return rollback.isRunning();
    }

    @Override
    public boolean isReplaying() {
        return replaying;
    }

    public void setReplaying(boolean replaying) {
        this.replaying = replaying;
    }

    @Override
    public Optional<Failure> failure() {
        return Optional.ofNullable(driver.failure());
    }

    @Override
    public void send(Object message) {
        if (!offer(message, capacity)) {
            throw messages.isClosed() ? driver.ended() : new InboxFullException(capacity);
        }
    }

    @Override
    public boolean trySend(Object message) {
        return offer(message, Math.max(1, (int) (capacity * 3L / 4)));
    }

    /** A system in a repeated tick sent its message the first time round. */
    private boolean offer(Object message, int limit) {
        return Rollback.isCallerRepeating() || messages.offer(message, limit);
    }

    void refuseTheRest() {
        submissions.refuseTheRest();
        messages.close(message -> {});
    }

    @Override
    public void exit(int code) {
        lifetime.exit(code);
    }

    @Override
    public CompletableFuture<Integer> exited() {
        return lifetime.exited();
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
