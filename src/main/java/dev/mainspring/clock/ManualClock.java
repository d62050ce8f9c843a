package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A clock without a thread: ticks run when someone steps it, on that caller's thread, who then owns the world. */
@Internal
public final class ManualClock extends Clock {

    private final double stepSeconds;
    private final ReentrantLock turn = new ReentrantLock();
    private final AtomicReference<@Nullable Runnable> last = new AtomicReference<>();
    private final Duration timeout;
    private volatile @Nullable Driven driven;
    private volatile @Nullable Thread owner;

    /**
     * @param timeout how long to wait at the end for a tick that another thread is running
     */
    public ManualClock(double frequency, Duration timeout) {
        stepSeconds = 1 / frequency;
        this.timeout = timeout;
    }

    @Override
    public void open(Driven target, Runnable startUp) {
        driven = target;
        try {
            takeTurn(target);
            startUp.run();
        } finally {
            endTurn();
        }
    }

    @Override
    public void step(int ticks) {
        requireTicks(ticks);
        Driven target = driven;
        if (target == null || target.isInside()) {
            throw new IllegalStateException("A manual clock steps after start-up, and not from inside a system");
        }
        try {
            takeTurn(target);
            if (ticks > 0) {
                target.requireHealthy();
            }
            target.betweenTicks();
            for (int i = 0; i < ticks && !halted; i++) {
                target.tick(stepSeconds);
                target.betweenTicks();
            }
        } finally {
            endTurn();
        }
    }

    @SuppressWarnings("LockNotBeforeTry") // the callers have the try, so that a step allocates no lambda
    private void takeTurn(Driven target) {
        turn.lock();
        owner = Thread.currentThread();
        target.own(owner);
    }

    private void endTurn() {
        turn.unlock();
        wake();
    }

    /** Runs the last action, if there is one and nobody is in a tick. Whoever is comes here afterwards. */
    @Override
    public void wake() {
        Driven target = driven;
        if (last.get() != null && target != null && !target.isInside() && turn.tryLock()) {
            try {
                Runnable action = last.getAndSet(null);
                if (action != null) {
                    target.own(Thread.currentThread());
                    action.run();
                    target.own(null);
                }
            } finally {
                turn.unlock();
            }
        }
    }

    @Override
    public boolean isCallersTurn() {
        return owner == Thread.currentThread();
    }

    @Override
    public void finish(Runnable action) {
        halt();
        last.set(action);
        wake();
    }

    @Override
    public boolean awaitFinished() {
        if (!Stuck.await(this::thread, timeout.toNanos(), this::awaitTurn)) {
            if (!Thread.currentThread().isInterrupted()) {
                Stuck.report(Objects.requireNonNull(owner), timeout);
            }
            return false;
        }
        wake();
        return true;
    }

    /** Whether the turn was free within the time. */
    private boolean awaitTurn(long nanos) {
        try {
            if (turn.tryLock(nanos, TimeUnit.NANOSECONDS)) {
                turn.unlock();
                return true;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    @Override
    @Nullable
    Thread thread() {
        return owner;
    }

    @Override
    void changed() {}

    @Override
    boolean awaitChange() {
        Driven target = driven;
        return target == null || !target.isInside();
    }
}
