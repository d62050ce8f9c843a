package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.Wiring;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.SystemParameterResolver;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextRefreshedEvent;

/** Wires the engine once every singleton exists, and runs its start-up and its shutdown, once each. */
final class EngineLifecycle
        implements SmartInitializingSingleton, SmartLifecycle, ApplicationListener<ContextRefreshedEvent> {

    /** Starts before the web server opens, and stops after that has drained. */
    static final int PHASE = Integer.MAX_VALUE - 8192;

    private static final Logger log = LoggerFactory.getLogger(EngineLifecycle.class);

    private final EngineRuntime engine;
    private final ConfigurableApplicationContext application;
    private volatile boolean running;
    private volatile boolean refreshed;

    EngineLifecycle(EngineRuntime engine, ConfigurableApplicationContext application) {
        this.engine = engine;
        this.application = application;
    }

    @Override
    public void afterSingletonsInstantiated() {
        DefaultListableBeanFactory beans = (DefaultListableBeanFactory) application.getBeanFactory();
        List<SystemParameterResolver> resolvers = beans.getBeanProvider(SystemParameterResolver.class)
                .orderedStream()
                .toList();
        Timetable timetable = new Wiring(resolvers, new SpringListeners(application)).wire(engine, beans);
        if (!timetable.unscheduled().isEmpty()) {
            log.info("These systems run only if someone runs them: {}", timetable.unscheduled());
        }
        Compilers.warnIfSlow();
    }

    @Override
    public void start() {
        running = true;
        engine.start();
    }

    @Override
    public void onApplicationEvent(ContextRefreshedEvent event) {
        if (event.getApplicationContext() == application) {
            refreshed = true;
        }
    }

    /**
     * Ends the engine if the application is closing, or has failed to start. Any other stop may be followed by a start,
     * so it only stops the clock, which {@link ClockLifecycle} does. This then stays running, to hear of the close.
     */
    @Override
    public void stop() {
        if (application.isClosed() || !refreshed) {
            running = false;
            engine.close();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return PHASE;
    }
}
