package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What all clocks have in common, and how an engine begins and ends on one. */
@Internal
public abstract class Clock implements EngineClock {

    private final Jobs jobs = new Jobs();
    private final Alarm sleepers = new Alarm();

    /** Guards changes to the fields below, and is notified of them. */
    final Object lock = new Object();

    volatile boolean running;
    volatile boolean paused;
    volatile boolean halted;
    volatile double speed = 1;

    Clock() {}

    /** Runs the start-up on the thread that will run the ticks, and waits for it. Throws what that throws. */
    public abstract void open(Driven driven, Runnable startUp);

    /** Says that {@link Driven#hasWork} may have become true. */
    public abstract void wake();

    /** Whether the caller may do work between ticks itself, right now. */
    public abstract boolean isCallersTurn();

    /** Ends the ticks for good, and has the last action run, once, when the current one is over. It does not wait. */
    public abstract void finish(Runnable last);

    /** Waits, for a bounded time, until the last action has run. If it has not, logs where the clock is stuck. */
    public abstract boolean awaitFinished();

    /** The thread that is running this clock's work, if any is. */
    abstract @Nullable Thread thread();

    /** Whether its work has called {@code System.exit}, and so will never go on. */
    public final boolean isExiting() {
        return Stuck.isExiting(thread());
    }

    /** From now on ticks as fast as it can, if it ticks by itself. */
    public void unpace() {}

    /** How many ticks were given up because the clock had fallen too far behind. */
    public long droppedTicks() {
        return 0;
    }

    /** How long after its deadline the current tick began. For the clock thread. */
    public long latenessNanos() {
        return 0;
    }

    /** Called, with the lock held, after each change of the fields. */
    abstract void changed();

    /** Returns once no tick runs that began before the last change. False if the caller must not wait. */
    abstract boolean awaitChange();

    private void change(Runnable change) {
        synchronized (lock) {
            change.run();
            changed();
            lock.notifyAll();
        }
    }

    /** Ends the ticks and jobs for good. Work between ticks goes on. */
    public final void halt() {
        change(() -> {
            halted = true;
            running = false;
            jobs.stop();
        });
    }

    @Override
    public final void start() {
        change(() -> {
            if (!running && !halted) {
                running = true;
                jobs.start();
            }
        });
    }

    @Override
    public final void stop() {
        change(() -> {
            running = false;
            jobs.stop();
        });
        if (awaitChange()) {
            jobs.awaitStopped();
        }
    }

    @Override
    public final boolean isRunning() {
        return running;
    }

    @Override
    public final void pause() {
        change(() -> paused = true);
        awaitChange();
    }

    @Override
    public final void resume() {
        change(() -> paused = false);
    }

    @Override
    public final boolean isPaused() {
        return paused;
    }

    @Override
    public final void setSpeed(double factor) {
        if (!(factor > 0 && Double.isFinite(factor))) {
            throw new IllegalArgumentException(
                    "The speed must be above 0, not " + factor + ". To stand still, pause()");
        }
        change(() -> speed = factor);
    }

    @Override
    public final double speed() {
        return speed;
    }

    static void requireTicks(int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException(
                    "A clock cannot step " + ticks + " ticks. To go back, restore a snapshot");
        }
    }

    @Override
    public final void awaitStart() {
        if (!await(() -> running || halted, Long.MAX_VALUE) || halted) {
            throw new CancellationException("The wait for the clock's start was cut short");
        }
    }

    /** Waits for a condition on what the lock guards. False if the time ran out or the thread was interrupted. */
    final boolean await(BooleanSupplier condition, long timeoutNanos) {
        long start = System.nanoTime();
        synchronized (lock) {
            try {
                while (!condition.getAsBoolean()) {
                    long left = timeoutNanos - (System.nanoTime() - start);
                    if (left <= 0) {
                        return false;
                    }
                    TimeUnit.NANOSECONDS.timedWait(lock, left);
                }
                return true;
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
    }

    @Override
    public final Duration sleep(Duration duration) {
        long start = System.nanoTime();
        long nanos = TimeUnit.NANOSECONDS.convert(duration);
        while (System.nanoTime() - start < nanos && !Thread.currentThread().isInterrupted()) {
            sleepers.approach(start + nanos, Alarm.MAX_SPIN_NANOS);
        }
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public final void job(Runnable body) {
        jobs.add(body, true);
    }

    @Override
    public final void oneshot(Runnable body) {
        jobs.add(body, false);
    }
}
