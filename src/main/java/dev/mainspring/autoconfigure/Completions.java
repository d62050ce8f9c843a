package dev.mainspring.autoconfigure;

import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The threads on which the engine's futures complete, so that what callers chain to them never runs in a tick. It is not
 * an {@code Executor} bean, because one of those would switch off Spring Boot's own.
 */
final class Completions implements AutoCloseable {

    /** Several, since what is chained may block. They exist only while they have work. */
    private static final int THREADS = 16;

    private final AtomicInteger started = new AtomicInteger();
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            THREADS,
            THREADS,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            this::newThread,
            (late, pool) -> late.run());

    Completions() {
        threads.allowCoreThreadTimeOut(true);
    }

    private Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "mainspring-completion-" + started.incrementAndGet());
        thread.setDaemon(false); // what is chained to the engine's end must get to run
        return thread;
    }

    void execute(Runnable completion) {
        threads.execute(completion);
    }

    @Override
    public void close() {
        threads.shutdown();
        try {
            threads.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
