package dev.mainspring.clock;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** Background work that runs, each on a thread of its own, between a clock's start and its stop. */
final class Jobs {

    private static final Logger log = LoggerFactory.getLogger(Jobs.class);
    private static final long STOP_WAIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Those that have yet to run, and those that repeat. */
    private final Set<Job> waiting = new LinkedHashSet<>();

    private final Set<Thread> threads = new HashSet<>();
    private int started;

    /** A new object for each start, so that a thread from before a stop never takes a later start for its own. */
    private volatile @Nullable Object run;

    synchronized void add(Runnable body, boolean repeats) {
        Job job = new Job(Objects.requireNonNull(body, "body"), repeats);
        waiting.add(job);
        if (run != null) {
            job.launch(run);
        }
    }

    synchronized void start() {
        Object current = new Object();
        run = current;
        List.copyOf(waiting).forEach(job -> job.launch(current));
    }

    synchronized void stop() {
        run = null;
        threads.forEach(Thread::interrupt);
    }

    /** Gives the jobs a moment to notice a stop. Those that ignore it are left to finish. */
    void awaitStopped() {
        List<Thread> stopping;
        synchronized (this) {
            stopping = run == null ? List.copyOf(threads) : List.of();
        }
        join(stopping);
    }

    /** Waits a moment, in all, for threads that have been told to end. */
    static void join(List<Thread> stopping) {
        long deadline = System.nanoTime() + STOP_WAIT_NANOS;
        try {
            for (Thread thread : stopping) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Job {

        private final Runnable body;
        private final boolean repeats;

        /** Held while the body runs, so that it never overlaps itself across a quick stop and start. */
        private final Object turn = new Object();

        private boolean failed;

        Job(Runnable body, boolean repeats) {
            this.body = body;
            this.repeats = repeats;
        }

        void launch(Object current) {
            if (!repeats) {
                waiting.remove(this);
            }
            Thread thread = new Thread(() -> work(current), "mainspring-job-" + ++started);
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }

        private void work(Object current) {
            synchronized (turn) {
                try {
                    if (!repeats) {
                        body.run();
                    }
                    while (repeats && run == current && !failed) {
                        body.run();
                    }
                } catch (Throwable e) {
                    failed = run == current;
                    log.atLevel(failed ? Level.ERROR : Level.INFO)
                            .setCause(e)
                            .log(failed ? "A job threw, and has ended" : "A job threw as the clock stopped");
                }
            }
            synchronized (Jobs.this) {
                threads.remove(Thread.currentThread());
                if (failed) {
                    waiting.remove(this);
                }
            }
        }
    }
}
