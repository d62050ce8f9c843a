package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads that help a clock thread with parallel systems. They start when first needed. A batch allocates nothing,
 * and its caller works on it too, so a worker that is slow to wake costs nothing.
 */
@Internal
public final class Workers implements AutoCloseable {

    /** Long enough to bridge the gap between two parallel systems of a tick. */
    private static final long SPIN_NANOS = 50_000;

    private static final ThreadLocal<@Nullable Thread> PRINCIPAL = new ThreadLocal<>();

    private final int count;
    private final List<Worker> threads = new CopyOnWriteArrayList<>();
    private final AtomicBoolean busy = new AtomicBoolean();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile boolean closed;

    // The current batch. Written before unclaimed is raised, and read after a claim.
    private int size;
    private IntConsumer task = number -> {};
    private @Nullable Thread caller;

    /**
     * @param count how many threads work on a batch, the caller included
     */
    public Workers(int count) {
        this.count = count;
    }

    int count() {
        return count;
    }

    /** The thread on whose behalf the current one runs a parallel system, which may be itself. Null if it runs none. */
    public static @Nullable Thread principal() {
        return PRINCIPAL.get();
    }

    /** Runs a task, which does not throw, for each number. While another engine has the workers, the caller does all. */
    void run(int tasks, IntConsumer action) {
        Thread outer = PRINCIPAL.get();
        PRINCIPAL.set(Thread.currentThread());
        try {
            share(tasks, action);
        } finally {
            PRINCIPAL.set(outer);
        }
    }

    private void share(int tasks, IntConsumer action) {
        if (tasks < 2 || count == 1 || closed || !busy.compareAndSet(false, true)) {
            for (int i = 0; i < tasks; i++) {
                action.accept(i);
            }
            return;
        }
        startThreads(Math.min(tasks, count) - 1);
        size = tasks;
        task = action;
        caller = Thread.currentThread();
        unfinished.set(tasks);
        unclaimed.set(tasks);
        for (int i = 0; i < Math.min(tasks, count) - 1; i++) {
            LockSupport.unpark(threads.get(i));
        }
        work();
        for (long start = System.nanoTime(); unfinished.get() > 0; ) {
            idle(start);
        }
        busy.set(false);
    }

    /** Before the batch is offered, so that a thread that cannot start leaves no batch half run. */
    private void startThreads(int wanted) {
        try {
            while (threads.size() < wanted) {
                Worker worker = new Worker(threads.size() + 1);
                worker.start();
                threads.add(worker);
            }
        } catch (Error e) {
            busy.set(false);
            throw e;
        }
    }

    private void work() {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                Thread waiting = caller;
                PRINCIPAL.set(waiting);
                task.accept(size - left);
                if (unfinished.decrementAndGet() == 0 && waiting != Thread.currentThread()) {
                    LockSupport.unpark(waiting);
                }
            }
        }
    }

    private static void idle(long since) {
        if (System.nanoTime() - since < SPIN_NANOS) {
            Thread.onSpinWait();
        } else {
            Thread.interrupted(); // an interrupt left by a system would turn parking into spinning
            LockSupport.park();
        }
    }

    @Override
    public void close() {
        closed = true;
        threads.forEach(LockSupport::unpark);
        try {
            for (Thread thread : threads) {
                thread.join(1000);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Worker extends Thread {

        Worker(int number) {
            super("mainspring-worker-" + number);
            setDaemon(true);
        }

        @Override
        public void run() {
            while (!closed) {
                work();
                for (long start = System.nanoTime(); unclaimed.get() == 0 && !closed; ) {
                    idle(start);
                }
            }
        }
    }
}
