package dev.mainspring.clock;

import java.time.Duration;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A clock that ticks by itself, in real time or as fast as it can. A subclass finds it a thread for each turn. */
abstract class TurnClock extends Clock {

    private final double frequency;
    private volatile boolean paced;
    final Duration timeout;
    final Pacer pacer;

    volatile @Nullable Driven driven;
    volatile @Nullable Runnable last;
    private volatile long finishAskedAt;

    /** How many changes have been asked for. */
    private volatile long asked;

    // Under the lock.
    private long noticed = -1;
    private long stepsAsked;
    private long stepsDone;
    private boolean finished;
    private long reportedStuckAt = Long.MIN_VALUE;

    // Of the thread whose turn it is.
    private double pace;
    private boolean stepping;
    private boolean released;
    private long lastTickNanos;

    /**
     * @param timeout how long another thread waits for the tick, or the shutdown, that is running
     */
    TurnClock(double frequency, boolean paced, Duration maxCatchUp, Duration timeout) {
        this.frequency = frequency;
        this.paced = paced;
        this.timeout = timeout;
        pacer = new Pacer(maxCatchUp);
    }

    @Override
    public final void unpace() {
        paced = false;
        wake();
    }

    /** Does one thing: takes in a change, or serves waiting work and runs a tick. False if it is time to wait. */
    final boolean turn(Driven target) {
        try {
            return act(target);
        } catch (RuntimeException | Error reported) {
            halt();
            return true;
        }
    }

    /** Runs the last action. */
    final void conclude(Driven target) {
        finishAskedAt = System.nanoTime();
        try {
            target.own(Thread.currentThread());
            Objects.requireNonNull(last).run();
        } finally {
            target.own(null);
            synchronized (lock) {
                finished = true;
                lock.notifyAll();
            }
        }
    }

    /** With the lock held. */
    final boolean isFinished() {
        return finished;
    }

    /** Whether a wait ends at the pacer's deadline, and not only at a wake. */
    final boolean isTicking() {
        return pace > 0;
    }

    /** Whether nothing is left to do before the pacer's deadline. */
    final boolean isCaughtUp(Driven target) {
        return paced && !stepping && noticed == asked && !target.hasWork();
    }

    /** Whether the clock is stopped, so that the world belongs to whoever asks. */
    final boolean isReleased() {
        return released;
    }

    private boolean act(Driven target) {
        if (noticed != asked) {
            notice(target);
            return true;
        }
        if (target.hasWork()) {
            serve(target);
            if (noticed != asked) {
                return true;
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
        } else {
            return target.hasWork();
        }
        return true;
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
        return target != null && thread() != Thread.currentThread() && !target.isInside();
    }

    @Override
    boolean awaitChange() {
        long change = asked;
        return mayWait() && awaitThread(() -> noticed >= change || finished, timeout.toNanos());
    }

    /** Waits for the clock thread, but not again while it is still stuck where it was. */
    private boolean awaitThread(BooleanSupplier condition, long nanos) {
        synchronized (lock) {
            boolean known = reportedStuckAt == noticed;
            if (Stuck.await(this::thread, known ? 0 : nanos, slice -> await(condition, slice))) {
                return true;
            }
            Thread stuck = thread();
            if (!known && stuck != null && !Thread.currentThread().isInterrupted()) {
                reportedStuckAt = noticed;
                Stuck.report(stuck, timeout);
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
        finishAskedAt = System.nanoTime();
        last = action;
        halt();
    }

    /** The time counts from the call of {@link #finish}, or from the start of the last action, so that waiting for many stuck clocks takes as long as for one. */
    @Override
    public boolean awaitFinished() {
        long spent = last == null ? 0 : System.nanoTime() - finishAskedAt;
        return awaitThread(() -> finished, timeout.toNanos() - spent);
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
