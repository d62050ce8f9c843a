package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A clock with a thread of its own, which ticks in real time or as fast as it can. */
@Internal
public final class ThreadClock extends TurnClock {

    /** The share of each period that the thread may spend spinning. */
    private static final double SPIN_SHARE = 0.02;

    private final Alarm alarm = new Alarm();

    // Not a daemon: it keeps the JVM alive until the engine ends.
    private volatile @Nullable Thread thread;

    /**
     * @param timeout how long another thread waits for the tick, or the shutdown, that is running
     */
    public ThreadClock(double frequency, boolean paced, Duration maxCatchUp, Duration timeout) {
        super(frequency, paced, maxCatchUp, timeout);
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
            startUp.run();
            started.complete(true);
        } catch (RuntimeException | Error e) {
            started.completeExceptionally(e);
        }
        while (last == null) {
            if (!turn(target)) {
                rest();
            }
        }
        conclude(target);
    }

    private void rest() {
        Thread.interrupted(); // an interrupt left by a system would turn parking into spinning
        if (isTicking()) {
            alarm.approach(pacer.deadline(), Math.min(Alarm.MAX_SPIN_NANOS, (long) (pacer.periodNanos() * SPIN_SHARE)));
        } else {
            LockSupport.park();
        }
    }

    @Override
    @Nullable
    Thread thread() {
        return thread;
    }

    @Override
    public void wake() {
        LockSupport.unpark(thread);
    }

    @Override
    public boolean awaitFinished() {
        if (!super.awaitFinished()) {
            return false;
        }
        try {
            Objects.requireNonNull(thread).join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return true;
    }
}
