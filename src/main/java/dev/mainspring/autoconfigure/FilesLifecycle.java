package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.TickObserver;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.context.SmartLifecycle;

/** Joins observers to the engine when it is wired, just before its start-up. */
final class FilesLifecycle implements SmartLifecycle {
    private final EngineRuntime engine;
    private final Supplier<List<TickObserver>> observers;
    private volatile boolean running;

    FilesLifecycle(EngineRuntime engine, Supplier<List<TickObserver>> observers) {
        this.engine = engine;
        this.observers = observers;
    }

    @Override
    public void start() {
        if (!running) {
            running = true;
            observers.get().forEach(engine.simulation()::observe);
        }
    }

    /** It stays running, so that a restart does not join them again. */
    @Override
    public void stop() {}

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return EngineLifecycle.PHASE - 1;
    }
}
