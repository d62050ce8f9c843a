package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.Workers;
import dev.mainspring.world.Snapshot;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs one engine's rollbacks, and knows which threads are in one. */
@Internal
public final class Rollback {

    /** For beans that all engines share, which know their caller only by its thread. */
    private static final Set<Thread> REPEATING = ConcurrentHashMap.newKeySet();

    private final EngineRuntime engine;
    private final TickDriver driver;
    private volatile boolean running;

    Rollback(EngineRuntime engine, TickDriver driver) {
        this.engine = engine;
        this.driver = driver;
    }

    /** Whether the caller is a system, also a parallel one, in a repeated tick of any engine. */
    public static boolean isCallerRepeating() {
        return !REPEATING.isEmpty()
                && REPEATING.contains(Objects.requireNonNullElse(Workers.principal(), Thread.currentThread()));
    }

    boolean isRunning() {
        return running;
    }

    /** For the world's owner. */
    void run(Snapshot from, List<List<Object>> inputs) {
        SystemContext context = engine.context();
        if (running
                || context.time().isInTick()
                || context.runner().current().isPresent()
                || context.world().guard().isLocked()) {
            throw new IllegalStateException(
                    "A rollback cannot start inside a tick, a system or another rollback. Call it from TickListener.afterTick, or from another thread");
        }
        engine.simulation().publish();
        running = true;
        REPEATING.add(Thread.currentThread());
        try {
            driver.asSystems(() -> engine.simulation().repeat(from, inputs));
        } finally {
            REPEATING.remove(Thread.currentThread());
            running = false;
        }
    }
}
