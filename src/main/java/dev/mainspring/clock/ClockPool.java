package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A few threads that many clocks take turns on, first come first served. They sleep in whole milliseconds and never
 * spin, so ticks that are due close together cost one wake-up. A watchman adds threads while turns are stuck, so a
 * clock that hangs keeps one thread and stops nobody else. Scheduling a turn allocates nothing.
 */
@Internal
public final class ClockPool implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(ClockPool.class);
    private static final long ROUND_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long SHRINK_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Rounds of the watchman that one turn may last. Rounds, not time: a pause of the whole JVM is nobody's fault. */
    private static final int PATIENCE = 2;

    private static final int MAX_SPARES = 16;

    /** Never started. It owns the world of a clock that is between turns. */
    final Thread nobody = new Thread("the room's clock");

    /** When a clock last ended. */
    volatile long concludedAt = System.nanoTime();

    private final int size;
    private final Thread watchman = new Thread(this::watch, "mainspring-room-watch");

    // All under this object's lock.
    private final Queue<PooledClock> ready = new ArrayDeque<>();
    private final Queue<PooledClock> timers = new PriorityQueue<>((a, b) -> Long.signum(a.dueAt - b.dueAt));
    private final List<Runner> runners = new ArrayList<>();
    private int wanted;
    private int started;
    private long neededAt;
    private boolean watching;
    private boolean closed;

    /**
     * @param size how many threads there are while none is stuck. They start with the first clock
     */
    public ClockPool(int size) {
        this.size = size;
        watchman.setDaemon(true);
    }

    /**
     * @param timeout how long another thread waits for the tick, or the shutdown, that is running
     */
    public synchronized Clock newClock(double frequency, boolean paced, Duration maxCatchUp, Duration timeout) {
        if (wanted == 0) {
            wanted = size;
            hire();
            watchman.start();
        }
        return new PooledClock(this, frequency, paced, maxCatchUp, timeout);
    }

    synchronized void wake(PooledClock clock) {
        if (clock.taken) {
            clock.wokenMeanwhile = true;
        } else {
            enqueue(clock);
            notifyAll();
        }
    }

    private void enqueue(PooledClock clock) {
        clock.taken = true;
        ready.add(clock);
    }

    /** As a turn ends, on its thread. */
    synchronized void giveBack(PooledClock clock, boolean again) {
        clock.taken = false;
        if (again || clock.wokenMeanwhile) {
            enqueue(clock);
            notifyAll();
        } else if (clock.isTicking() && !(clock.timed && clock.dueAt == clock.pacer.deadline())) {
            forget(clock);
            clock.timed = true;
            clock.dueAt = clock.pacer.deadline();
            timers.add(clock);
            if (timers.peek() == clock) {
                notifyAll();
            }
        }
    }

    synchronized void forget(PooledClock clock) {
        if (clock.timed) {
            clock.timed = false;
            timers.remove(clock);
        }
    }

    /** Waits for a clock whose turn it is. Null tells the runner to end. */
    private synchronized @Nullable PooledClock take(Runner runner) {
        runner.rounds = Runner.IDLE;
        while (!closed && runners.size() <= wanted) {
            long untilNext = collectDue();
            PooledClock clock = ready.poll();
            if (clock != null) {
                clock.wokenMeanwhile = false;
                runner.rounds = 0;
                if (!watching) {
                    watching = true;
                    LockSupport.unpark(watchman);
                }
                return clock;
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, untilNext);
            } catch (InterruptedException leftByASystem) {
                // It is cleared now, and says nothing about this thread.
            }
        }
        runners.remove(runner);
        return null;
    }

    /** Queues the clocks whose deadlines have come, and says how far off the next one is. */
    private long collectDue() {
        long now = System.nanoTime();
        for (PooledClock next = timers.peek(); next != null; next = timers.peek()) {
            if (next.dueAt - now > 0) {
                return next.dueAt - now;
            }
            timers.remove();
            next.timed = false;
            if (next.taken) {
                next.wokenMeanwhile = true;
            } else {
                enqueue(next);
            }
        }
        return Long.MAX_VALUE;
    }

    private void watch() {
        for (long rest = inspect(); rest > 0; rest = inspect()) {
            LockSupport.parkNanos(rest);
        }
    }

    /** One round of the watchman. Says how long to rest, or 0 to end. */
    private synchronized long inspect() {
        if (closed) {
            return 0;
        }
        int stuck = 0;
        watching = !timers.isEmpty() || !ready.isEmpty() || wanted > size;
        for (int i = 0; i < runners.size(); i++) {
            Runner runner = runners.get(i);
            if (runner.rounds != Runner.IDLE) {
                watching = true;
                stuck += ++runner.rounds > PATIENCE ? 1 : 0;
            }
        }
        // Spares beyond one for one, so that many clocks that hang at once are got past in few rounds.
        int needed = size + stuck + Math.min(stuck, MAX_SPARES);
        if (needed >= wanted || System.nanoTime() - neededAt > SHRINK_NANOS) {
            neededAt = System.nanoTime();
            wanted = needed;
            try {
                hire();
            } catch (OutOfMemoryError noThread) {
                // The heap or the limit on threads is exhausted. The next round tries again
            }
        }
        return watching ? ROUND_NANOS : Long.MAX_VALUE;
    }

    private void hire() {
        if (runners.size() > wanted) {
            notifyAll();
        }
        while (runners.size() < wanted) {
            Runner runner = new Runner(++started);
            runner.start();
            runners.add(runner);
        }
    }

    /** Once the clocks have ended. A thread that is stuck is left behind. */
    @Override
    public void close() {
        List<Thread> ending = new ArrayList<>(List.of(watchman));
        synchronized (this) {
            closed = true;
            notifyAll();
            runners.stream().filter(runner -> runner.rounds <= PATIENCE).forEach(ending::add);
        }
        LockSupport.unpark(watchman);
        Jobs.join(ending);
    }

    private final class Runner extends Thread {

        static final long IDLE = -1;

        /** How many rounds of the watchman its turn has lasted. */
        long rounds = IDLE;

        Runner(int number) {
            // It inherits no thread-locals from the request that happened to open the first room.
            super(null, null, "mainspring-room-" + number, 0, false);
            setDaemon(true);
            setContextClassLoader(nobody.getContextClassLoader());
        }

        @Override
        public void run() {
            while (serveOne()) {
                Thread.interrupted(); // what one clock's system left must not reach another's
            }
        }

        private boolean serveOne() {
            PooledClock clock = take(this);
            try {
                if (clock != null) {
                    clock.takeTurn();
                }
            } catch (RuntimeException | Error e) {
                log.error("A room's shutdown threw", e);
            }
            return clock != null;
        }
    }
}
