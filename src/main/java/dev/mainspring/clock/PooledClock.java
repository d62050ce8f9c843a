package dev.mainspring.clock;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A clock whose turns run on the threads of a {@link ClockPool}, one turn at a time. */
final class PooledClock extends TurnClock {

    private static final long QUEUE_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final ClockPool pool;
    private volatile @Nullable Thread thread;

    // The pool's, under its lock.
    /** Whether it waits for a thread or has one. It has the opener's at first, and keeps this after its end. */
    boolean taken = true;

    boolean wokenMeanwhile;
    boolean timed;
    long dueAt;

    PooledClock(ClockPool pool, double frequency, boolean paced, Duration maxCatchUp, Duration timeout) {
        super(frequency, paced, maxCatchUp, timeout);
        this.pool = pool;
    }

    /** Start-up runs on the caller's thread, so that a slow one holds up no other clock. */
    @Override
    public void open(Driven target, Runnable startUp) {
        driven = target;
        enter(target);
        try {
            startUp.run();
        } catch (RuntimeException | Error e) {
            if (last != null) {
                conclude(target);
            } else {
                leave(target, true);
            }
            throw e;
        }
        leave(target, true);
    }

    void takeTurn() {
        Driven target = Objects.requireNonNull(driven);
        enter(target);
        if (last != null) {
            pool.forget(this);
            conclude(target);
            pool.concludedAt = System.nanoTime();
            thread = null;
        } else {
            // After a tick, the next turn would mostly find that it is time to wait.
            leave(target, turn(target) && (last != null || !isCaughtUp(target)));
        }
    }

    private void enter(Driven target) {
        thread = Thread.currentThread();
        if (!isReleased()) {
            target.own(thread);
        }
    }

    private void leave(Driven target, boolean again) {
        // The next clock on this thread must be as foreign to this world as any other thread is.
        target.own(isReleased() ? null : pool.nobody);
        thread = null;
        pool.giveBack(this, again);
    }

    @Override
    @Nullable
    Thread thread() {
        return thread;
    }

    /** A clock that only queues behind others which are ending is not stuck, and its last action may be a save. */
    @Override
    public boolean awaitFinished() {
        long asked = System.nanoTime();
        while (thread == null
                && !Thread.currentThread().isInterrupted()
                && !await(this::isFinished, QUEUE_CHECK_NANOS)) {
            long now = System.nanoTime();
            if (Math.min(now - asked, now - pool.concludedAt) > timeout.toNanos()) {
                break;
            }
        }
        return super.awaitFinished();
    }

    @Override
    public void wake() {
        pool.wake(this);
    }
}
