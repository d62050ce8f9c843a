package dev.mainspring.autoconfigure;

import dev.mainspring.clock.EngineClock;
import org.springframework.context.SmartLifecycle;

/** Starts and stops the clock with the application, and when Spring pauses and restarts that. */
final class ClockLifecycle implements SmartLifecycle {

    private final EngineClock clock;
    private volatile boolean running;

    /** False if the application had stopped the clock itself, which a restart then leaves so. */
    private volatile boolean wanted = true;

    ClockLifecycle(EngineClock clock) {
        this.clock = clock;
    }

    @Override
    public void start() {
        running = true;
        if (wanted) {
            clock.start();
        }
    }

    @Override
    public void stop() {
        running = false;
        wanted = clock.isRunning();
        clock.stop();
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return EngineLifecycle.PHASE + 1;
    }
}
