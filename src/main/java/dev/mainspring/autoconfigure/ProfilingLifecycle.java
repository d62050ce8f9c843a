package dev.mainspring.autoconfigure;

import dev.mainspring.actuate.Engines;
import dev.mainspring.engine.EngineRuntime;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/** Observes the engine from before its start-up until after its shutdown. */
final class ProfilingLifecycle implements SmartLifecycle {

    private static final Logger log = LoggerFactory.getLogger(ProfilingLifecycle.class);

    private final Engines engines;
    private final EngineRuntime engine;
    private final boolean summary;
    private boolean added;
    private volatile boolean running;

    ProfilingLifecycle(Engines engines, EngineRuntime engine, boolean summary) {
        this.engines = engines;
        this.engine = engine;
        this.summary = summary;
    }

    @Override
    public void start() {
        if (!added) {
            added = true;
            engines.opening("", engine);
        }
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        if (summary) {
            log.info("{}", engines.summary());
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public boolean isPauseable() {
        return false;
    }

    @Override
    public int getPhase() {
        return EngineLifecycle.PHASE - 1;
    }
}
