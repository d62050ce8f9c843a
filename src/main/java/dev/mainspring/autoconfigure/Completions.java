package dev.mainspring.autoconfigure;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * The threads on which the engine's futures complete, so that what callers chain to them never runs in a tick. It is not
 * an {@code Executor} bean, because one of those would switch off Spring Boot's own.
 *
 * <p>A chained action may block, also on another future of an engine, whose completion then waits in the same queue. So
 * the pool grows for as long as its queue stands still.
 */
final class Completions implements AutoCloseable {

    /** How many threads there may be while the queue moves. They exist only while they have work. */
    private static final int THREADS = 16;

    /** The time for which the queue must stand still before the pool grows. */
    private static final long CHECK_MILLIS = 20;

    private final BlockingQueue<Runnable> waiting = new LinkedBlockingQueue<>();
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            THREADS, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, waiting, named("completion"), (late, pool) -> late.run());
    private final ScheduledThreadPoolExecutor checks =
            new ScheduledThreadPoolExecutor(1, named("completion-check"), new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicBoolean checking = new AtomicBoolean();

    Completions() {
        threads.allowCoreThreadTimeOut(true);
        checks.setKeepAliveTime(1, TimeUnit.SECONDS);
        checks.allowCoreThreadTimeOut(true);
    }

    /** Its threads are no daemons: what is chained to the engine's end must get to run. */
    private static ThreadFactory named(String job) {
        return new CustomizableThreadFactory("mainspring-" + job + "-");
    }

    void execute(Runnable completion) {
        threads.execute(completion);
        checkSoon();
    }

    private void checkSoon() {
        if ((!waiting.isEmpty() || threads.getCorePoolSize() > THREADS) && checking.compareAndSet(false, true)) {
            Runnable oldest = waiting.peek();
            var unused = checks.schedule(() -> check(oldest), CHECK_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Adds half as many threads again if the oldest completion is still waiting, and lets them go once none is. */
    private void check(@Nullable Runnable oldest) {
        try {
            if (waiting.isEmpty()) {
                threads.setCorePoolSize(THREADS);
            } else if (waiting.peek() == oldest) {
                threads.setCorePoolSize(Math.max(THREADS, threads.getPoolSize() * 3 / 2));
            }
        } finally {
            checking.set(false);
            checkSoon();
        }
    }

    /** Gives the queue a second to empty first, since a pool that is shut down cannot grow. */
    @Override
    public void close() {
        try {
            CountDownLatch reached = new CountDownLatch(1);
            execute(reached::countDown);
            boolean unused = reached.await(1, TimeUnit.SECONDS);
            threads.shutdown();
            checks.shutdownNow();
            threads.awaitTermination(1, TimeUnit.SECONDS);
            checks.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
