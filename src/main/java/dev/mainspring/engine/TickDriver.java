package dev.mainspring.engine;

import dev.mainspring.clock.Driven;
import dev.mainspring.system.Failure;
import dev.mainspring.system.HeapReserve;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.Workers;
import java.lang.reflect.UndeclaredThrowableException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What an engine's clock calls. It runs the simulation's work, and turns what that throws into the engine's failure. */
final class TickDriver implements Driven {

    private static final Logger log = LoggerFactory.getLogger(EngineRuntime.class);

    /** A submitted function, or another engine, may have used up the {@link HeapReserve} without ending this engine. */
    private static final int TICKS_BETWEEN_REFILLS = 600;

    private final EngineRuntime engine;
    private final SystemContext context;
    private final Runnable tick;
    private volatile @Nullable Failure failure;
    private double realDelta;
    private long ticks;

    /** Whether the owner is in a system, a listener or a submitted function. Only the owner's view of it matters. */
    boolean busy;

    TickDriver(EngineRuntime engine, SystemContext context) {
        this.engine = engine;
        this.context = context;
        tick = () -> engine.simulation().tick(realDelta);
    }

    @Nullable
    Failure failure() {
        return failure;
    }

    /** Runs systems. If one throws, the engine ends and the exception comes out. */
    void asSystems(Runnable work) {
        requireHealthy();
        boolean wasBusy = busy;
        busy = true;
        try {
            work.run();
        } catch (Throwable e) {
            throw fail(e);
        } finally {
            busy = wasBusy;
            if (engine.isEnding()) {
                engine.clock().wake();
            }
        }
    }

    /** Ends the engine, and gives back what to throw: the same exception, if Java allows, with a note of where. */
    private RuntimeException fail(Throwable thrown) {
        HeapReserve.releaseFor(thrown);
        if (failure == null) {
            try {
                Failure cause = context.runner().failure(thrown);
                failure = cause;
                context.world().commands().drop();
                log.error(
                        "{}, and the engine{} ends",
                        cause.describe(),
                        engine.settings().inRoom(),
                        thrown);
                thrown.addSuppressed(new Whereabouts(cause.describe()));
            } finally {
                engine.exit(1);
            }
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new UndeclaredThrowableException(thrown);
    }

    /** What to throw at a caller who comes too late. */
    IllegalStateException ended() {
        Failure known = failure;
        return known == null
                ? new IllegalStateException("The engine has ended")
                : new IllegalStateException("The engine has ended. " + known.describe(), known.cause());
    }

    @Override
    public void own(@Nullable Thread thread) {
        context.world().guard().own(thread);
    }

    @Override
    public void requireHealthy() {
        if (failure != null) {
            throw ended();
        }
    }

    @Override
    public void tick(double realDeltaSeconds) {
        realDelta = realDeltaSeconds;
        asSystems(tick);
        if (++ticks == engine.settings().stopAfter()) {
            engine.exit(0);
        }
        if (ticks % TICKS_BETWEEN_REFILLS == 0) {
            HeapReserve.fill();
        }
    }

    @Override
    public boolean hasWork() {
        return engine.submissions().hasWork();
    }

    @Override
    public void betweenTicks() {
        try {
            engine.submissions().drain();
        } catch (RuntimeException | Error e) {
            // Also the engine's own errors, such as a full heap: the clock would stop, and nobody would know
            throw fail(e);
        }
    }

    @Override
    public boolean isInside() {
        Thread owner = context.world().guard().owner();
        return owner != null && (owner == Thread.currentThread() || owner == Workers.principal()) && busy;
    }

    /** Rides along on a system's exception, to say where it was thrown. */
    private static final class Whereabouts extends RuntimeException {
        Whereabouts(String description) {
            super(description, null, false, false);
        }
    }
}
