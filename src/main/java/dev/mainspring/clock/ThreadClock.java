package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A clock with a thread of its own, which ticks in real time or as fast as it can. */
@Internal
public final class ThreadClock extends Clock {

    /** The share of each period that the thread may spend spinning. */
    private static final double SPIN_SHARE = 0.02;

    private final double frequency;
    private final boolean paced;
    private final Duration timeout;
    private final Pacer pacer;
    private final Alarm alarm = new Alarm();

    // Not a daemon: it keeps the JVM alive until the engine ends.
    private volatile @Nullable Thread thread;
    private volatile @Nullable Driven driven;
    private volatile @Nullable Runnable last;

    /** How many changes have been asked for. */
    private volatile long asked;

    // Under the lock.
    private long noticed = -1;
    private long stepsAsked;
    private long stepsDone;
    private boolean finished;
    private long reportedStuckAt = Long.MIN_VALUE;

    // The clock thread's own.
    private double pace;
    private boolean stepping;
    private boolean released;
    private long lastTickNanos;

    /**
     * @param timeout how long another thread waits for the tick, or the shutdown, that is running
     */
    public ThreadClock(double frequency, boolean paced, Duration maxCatchUp, Duration timeout) {
        this.frequency = frequency;
        this.paced = paced;
        this.timeout = timeout;
        pacer = new Pacer(maxCatchUp);
    }

    @Override
    public void open(Driven target, Runnable startUp) {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        Thread own = new Thread(() -> live(target, startUp, started), "mainspring-clock");
        own.setDaemon(false);
        driven = target;
        thread = own;
        target.own(own);
        own.start();
        try {
            started.get();
        } catch (ExecutionException e) {
            awaitFinished();
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while the engine's start-up systems ran", e);
        }
    }

    private void live(Driven target, Runnable startUp, CompletableFuture<Boolean> started) {
        try {
            try {
                startUp.run();
                started.complete(true);
            } catch (RuntimeException | Error e) {
                started.completeExceptionally(e);
            }
            Runnable action;
            while ((action = last) == null) {
                try {
                    turn(target);
                } catch (RuntimeException | Error reported) {
                    halt();
                }
            }
            target.own(Thread.currentThread());
            action.run();
        } finally {
            target.own(null);
            synchronized (lock) {
                finished = true;
                lock.notifyAll();
            }
        }
    }

    /** Does one thing: takes in a change, serves waiting work and runs a tick, or waits. */
    private void turn(Driven target) {
        if (noticed != asked) {
            notice(target);
            return;
        }
        if (target.hasWork()) {
            serve(target);
            if (noticed != asked) {
                return;
            }
        }
        long now = System.nanoTime();
        if (stepping) {
            target.tick(1 / frequency);
            synchronized (lock) {
                stepsDone++;
                changed();
            }
        } else if (pace > 0 && (!paced || pacer.take(now))) {
            double realDelta = (now - lastTickNanos) / 1e9;
            lastTickNanos = now;
            target.tick(realDelta);
        } else if (!target.hasWork()) {
            Thread.interrupted(); // an interrupt left by a system would turn parking into spinning
            if (pace > 0) {
                alarm.approach(
                        pacer.deadline(), Math.min(Alarm.MAX_SPIN_NANOS, (long) (pacer.periodNanos() * SPIN_SHARE)));
            } else {
                LockSupport.park();
            }
        }
    }

    private void serve(Driven target) {
        target.own(Thread.currentThread());
        target.betweenTicks();
        if (released) {
            target.own(null);
        }
    }

    private void notice(Driven target) {
        synchronized (lock) {
            double wanted = running && !paused ? frequency * speed : 0;
            if (wanted != pace && wanted > 0) {
                long now = System.nanoTime();
                lastTickNanos = pace == 0 ? now : lastTickNanos;
                pacer.restart(now, wanted);
            }
            pace = wanted;
            stepping = stepsDone < stepsAsked && !halted;
            released = !running && !stepping && !halted;
            target.own(released ? null : Thread.currentThread());
            noticed = asked;
            lock.notifyAll();
        }
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // the lock is held
    void changed() {
        asked++;
        wake();
    }

    @Override
    public void wake() {
        LockSupport.unpark(thread);
    }

    @Override
    public void step(int ticks) {
        requireTicks(ticks);
        long target;
        synchronized (lock) {
            paused = true;
            stepsAsked += ticks;
            target = stepsAsked;
            changed();
        }
        if (mayWait() && await(() -> stepsDone >= target || halted, Long.MAX_VALUE)) {
            awaitChange();
        }
    }

    private boolean mayWait() {
        Driven target = driven;
        return target != null && thread != Thread.currentThread() && !target.isInside();
    }

    @Override
    boolean awaitChange() {
        long change = asked;
        return mayWait() && awaitThread(() -> noticed >= change || finished);
    }

    /** Waits for the clock thread, but not again while it is still stuck where it was. */
    private boolean awaitThread(BooleanSupplier condition) {
        Thread own = Objects.requireNonNull(thread);
        synchronized (lock) {
            boolean known = reportedStuckAt == noticed;
            if (await(condition, known || Stuck.isExiting(own) ? 0 : timeout.toNanos())) {
                return true;
            }
            if (!known && !Thread.currentThread().isInterrupted()) {
                reportedStuckAt = noticed;
                Stuck.report(own, timeout);
            }
            return false;
        }
    }

    @Override
    public boolean isCallersTurn() {
        return false;
    }

    @Override
    public void finish(Runnable action) {
        last = action;
        halt();
    }

    @Override
    public boolean awaitFinished() {
        if (!awaitThread(() -> finished)) {
            return false;
        }
        try {
            Objects.requireNonNull(thread).join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    @Override
    public long droppedTicks() {
        return pacer.dropped();
    }

    @Override
    public long latenessNanos() {
        return stepping ? 0 : pacer.latenessNanos();
    }
}
