package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.clock.Clock;
import dev.mainspring.system.HeapReserve;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntUnaryOperator;

/** An engine's start and end, each of which happens once, whichever threads ask for them. */
@Internal
public final class Lifetime {

    private final EngineRuntime engine;
    private final TickDriver driver;
    private final Clock clock;
    private final Executor completions;
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicBoolean finishing = new AtomicBoolean();
    private final AtomicBoolean released = new AtomicBoolean();
    private final CompletableFuture<Integer> ending = new CompletableFuture<>();
    private final CompletableFuture<Integer> exited = new CompletableFuture<>();
    private volatile Runnable atEnd = () -> {};
    private volatile IntUnaryOperator exitCode = IntUnaryOperator.identity();
    private volatile boolean waitsForClose;
    private volatile boolean prepared;
    private volatile boolean opened;

    Lifetime(EngineRuntime engine, TickDriver driver, Clock clock, Executor completions) {
        this.engine = engine;
        this.driver = driver;
        this.clock = clock;
        this.completions = completions;
    }

    /** Runs the start-up systems, once. It does not start the clock. If it throws, close the engine. */
    public void start() {
        if (started.compareAndSet(false, true)) {
            prepared = true;
            engine.simulation().prepare();
            opened = true;
            HeapReserve.fill();
            clock.open(driver, this::startUp);
        }
    }

    private void startUp() {
        try {
            driver.asSystems(engine.simulation()::startUp);
        } catch (RuntimeException | Error e) {
            // The caller of start waits for the end, so the end cannot wait for a close
            finish();
            throw e;
        }
    }

    /** Completes, on the thread that causes it, as soon as the engine has been told to end or a system has failed. */
    public CompletableFuture<Integer> ending() {
        return ending.copy();
    }

    boolean isEnding() {
        return ending.isDone();
    }

    CompletableFuture<Integer> exited() {
        return exited.copy();
    }

    /** Before the start: has this run after {@code SHUTDOWN} and the listeners, and before anyone learns of the exit. */
    public void atEnd(Runnable action) {
        atEnd = action;
    }

    /** Before the start: lets a function replace the code of an orderly exit. */
    public void mapExitCode(IntUnaryOperator function) {
        exitCode = function;
    }

    /** From now on an exit ends the ticks, but {@code SHUTDOWN} waits for the close, and submissions are still served. */
    public void waitForClose() {
        waitsForClose = true;
    }

    void exit(int code) {
        clock.halt();
        ending.complete(code);
        if (!waitsForClose) {
            finish();
        }
    }

    void close() {
        started.set(true);
        exit(0);
        finish();
        if (!opened) {
            release(ending.join());
        } else if (!driver.isInside() && !clock.awaitFinished()) {
            release(1);
        }
    }

    private void finish() {
        if (finishing.compareAndSet(false, true)) {
            clock.finish(this::shutDown);
        }
    }

    private void shutDown() {
        try {
            engine.submissions().serveTheRest();
            driver.busy = true;
            engine.simulation().shutDown();
        } finally {
            driver.busy = false;
            // First, so that whoever waits for the exit code may then read the world
            driver.own(null);
            release(driver.failure() != null ? 1 : exitCode.applyAsInt(ending.join()));
        }
    }

    private void release(int code) {
        engine.refuseTheRest();
        try {
            if (released.compareAndSet(false, true)) {
                if (prepared) {
                    engine.simulation().ended();
                }
                atEnd.run();
            }
        } finally {
            completions.execute(() -> exited.complete(code));
        }
    }
}
