package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineFactory;
import dev.mainspring.engine.EngineRuntime;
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
import org.springframework.context.event.ApplicationContextEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.ContextRefreshedEvent;

/**
 * Wires the application's engine once every singleton exists, runs its start-up and its shutdown once each, and stops its
 * clock for as long as Spring pauses the application.
 */
final class EngineLifecycle
        implements SmartInitializingSingleton, SmartLifecycle, ApplicationListener<ApplicationContextEvent> {

    /** Starts before the web server opens, and stops after that has drained. */
    static final int PHASE = Integer.MAX_VALUE - 8192;

    private static final Logger log = LoggerFactory.getLogger(EngineLifecycle.class);

    private final EngineFactory factory;
    private final EngineRuntime engine;
    private final ConfigurableApplicationContext application;
    private volatile boolean running;
    private volatile boolean refreshed;

    /** False if the application had stopped the clock itself, which a restart then leaves so. */
    private volatile boolean ticking = true;

    EngineLifecycle(EngineFactory factory, EngineRuntime engine, ConfigurableApplicationContext application) {
        this.factory = factory;
        this.engine = engine;
        this.application = application;
    }

    @Override
    public void afterSingletonsInstantiated() {
        DefaultListableBeanFactory beans = (DefaultListableBeanFactory) application.getBeanFactory();
        List<SystemParameterResolver> resolvers = beans.getBeanProvider(SystemParameterResolver.class)
                .orderedStream()
                .toList();
        Timetable timetable = factory.wire(engine, beans, resolvers, system -> true);
        if (!timetable.unscheduled().isEmpty()) {
            log.info("These systems run only if someone runs them: {}", timetable.unscheduled());
        }
        Compilers.warnIfSlow();
    }

    @Override
    public void start() {
        running = true;
        engine.lifetime().start();
        if (ticking) {
            engine.clock().start();
        }
    }

    @Override
    public void onApplicationEvent(ApplicationContextEvent event) {
        if (event.getApplicationContext() == application) {
            if (event instanceof ContextRefreshedEvent) {
                refreshed = true;
            } else if (event instanceof ContextClosedEvent) {
                // Spring stops only what is running, and a paused application must end its engine too
                running = true;
            }
        }
    }

    /** Ends the engine if the application is closing, or has failed to start. Any other stop may be followed by a start. */
    @Override
    public void stop() {
        running = false;
        ticking = engine.clock().isRunning();
        engine.clock().stop();
        if (application.isClosed() || !refreshed) {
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
