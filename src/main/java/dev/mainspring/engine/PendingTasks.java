package dev.mainspring.engine;

import dev.mainspring.annotation.Phase;
import dev.mainspring.system.Argument;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One engine's {@link Tasks}. A task is pending until its message has arrived in a tick, so a snapshot holds either the
 * task or its effect. Only the queue of results is shared with other threads.
 */
final class PendingTasks implements Tasks {

    private record Result(long id, @Nullable Object message) {}

    private static final Logger log = LoggerFactory.getLogger(PendingTasks.class);
    private static final String LOST = "The task was still running when the save or snapshot was taken";

    private final EngineRuntime engine;
    private final Executor executor;
    private final Map<Long, String> labels = new LinkedHashMap<>();
    private final Queue<Result> results = new ConcurrentLinkedQueue<>();
    private long lastId;

    PendingTasks(EngineRuntime engine, Executor executor) {
        this.engine = engine;
        this.executor = executor;
    }

    @Override
    public void start(Callable<?> work) {
        start(engine.context().runner().current().map(BoundSystem::name).orElse("(no system)"), work);
    }

    @Override
    public void start(String label, Callable<?> work) {
        Objects.requireNonNull(label, "label");
        Objects.requireNonNull(work, "work");
        engine.context().world().guard().write();
        if (engine.isRepeating() || engine.isReplaying()) {
            return;
        }
        long id = add(label);
        try {
            executor.execute(() -> run(id, label, work));
        } catch (RejectedExecutionException e) {
            fail(id, label, e);
        }
    }

    private long add(String label) {
        labels.put(++lastId, label);
        return lastId;
    }

    private void run(long id, String label, Callable<?> work) {
        try {
            finish(new Result(id, work.call()));
        } catch (Throwable e) {
            fail(id, label, e);
        }
    }

    private void fail(long id, String label, Throwable thrown) {
        log.error("The task '{}'{} failed", label, engine.settings().inRoom(), thrown);
        finish(new Result(id, new TaskFailed(label, thrown.toString())));
    }

    private synchronized void finish(Result result) {
        results.add(result);
        notifyAll();
    }

    /** As a tick begins. No task starts meanwhile, so the loop ends. */
    void deliver(Consumer<Object> inbox) {
        if (lastId == 0) {
            return;
        }
        for (Result result = results.poll(); result != null; result = results.poll()) {
            if (labels.remove(result.id) != null && result.message != null) {
                inbox.accept(result.message);
            }
        }
    }

    /** For the world's owner: waits until the next tick would deliver every pending task. False if the time ran out. */
    synchronized boolean await(Duration timeout) throws InterruptedException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (results.stream().filter(result -> labels.containsKey(result.id)).count() < labels.size()) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return true;
    }

    List<String> capture() {
        return List.copyOf(labels.values());
    }

    /** A rollback comes back to the present, so the tasks that are running stay valid. */
    void restore(List<String> lost) {
        if (engine.isRepeating()) {
            return;
        }
        labels.clear();
        for (String label : lost) {
            log.warn("The task '{}'{} failed. {}", label, engine.settings().inRoom(), LOST);
            finish(new Result(add(label), new TaskFailed(label, LOST)));
        }
    }

    /** Gives systems this object, as its bean would, and refuses those that must not start tasks. */
    SystemParameterResolver resolver() {
        return new SystemParameterResolver() {
            @Override
            public boolean supports(SystemParameter parameter) {
                return parameter.rawType() == Tasks.class;
            }

            @Override
            public Argument resolve(SystemParameter parameter) {
                if (parameter.isParallel() || parameter.phase() == Phase.RENDER) {
                    throw new IllegalArgumentException(
                            "a parallel or RENDER system cannot start tasks, since the result"
                                    + " would depend on timing. Send a message to an ordinary system that starts them");
                }
                return Argument.of(PendingTasks.this);
            }
        };
    }
}
