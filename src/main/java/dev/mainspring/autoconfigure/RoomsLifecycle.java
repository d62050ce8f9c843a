package dev.mainspring.autoconfigure;

import dev.mainspring.clock.Clock;
import dev.mainspring.clock.ManualClock;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.room.Draining;
import dev.mainspring.room.Rooms;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.Ordered;

/**
 * Lets rooms open, holds them while Spring pauses the application, and drains them at its close. It drains as the first
 * to hear of the close, and not in a lifecycle phase, because executors refuse work from that event on, and the rooms
 * need those, and their connections, until they have finished.
 */
final class RoomsLifecycle
        implements TickListener,
                SmartInitializingSingleton,
                SmartLifecycle,
                ApplicationListener<ContextClosedEvent>,
                Ordered,
                DisposableBean {

    private static final Logger log = LoggerFactory.getLogger(RoomsLifecycle.class);

    private final Rooms rooms;
    private final Duration gracePeriod;
    private final EngineRuntime engine;
    private final ConfigurableApplicationContext application;
    private volatile List<Clock> held = List.of();
    private volatile boolean running;

    RoomsLifecycle(
            Rooms rooms, Duration gracePeriod, EngineRuntime engine, ConfigurableApplicationContext application) {
        this.rooms = rooms;
        this.gracePeriod = gracePeriod;
        this.engine = engine;
        this.application = application;
    }

    @Override
    public void afterSingletonsInstantiated() {
        rooms.accept();
    }

    /** Under a manual clock, each tick of the application ticks every room once. */
    @Override
    public void afterTick(long number) {
        if (engine.clock() instanceof ManualClock && rooms.count() > 0) {
            rooms.engines().values().forEach(RoomsLifecycle::tickAlong);
        }
    }

    private static void tickAlong(EngineRuntime room) {
        try {
            room.clock().step(isTicking(room) ? 1 : 0);
        } catch (RuntimeException | Error e) {
            if (room.failure().isEmpty()) {
                throw e;
            }
        }
    }

    private static boolean isTicking(EngineRuntime room) {
        return room.clock().isRunning() && !room.clock().isPaused();
    }

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        if (event.getApplicationContext() != application) {
            return;
        }
        rooms.refuse();
        Collection<EngineRuntime> open = rooms.engines().values();
        if (!open.isEmpty()) {
            AvailabilityChangeEvent.publish(application, ReadinessState.REFUSING_TRAFFIC);
            log.info("Rooms still open: {}. They have {} ms to finish", open.size(), gracePeriod.toMillis());
            await(CompletableFuture.allOf(open.stream().map(this::warn).toArray(CompletableFuture[]::new)));
        }
        destroy();
    }

    private void await(CompletableFuture<?> finished) {
        try {
            finished.get(gracePeriod.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException e) {
            log.warn("mainspring.rooms.grace-period is over. Rooms that are closed now: {}", rooms.count());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Gives what to wait for. A room that nothing ticks, or that has called {@code System.exit}, cannot finish. */
    private CompletableFuture<?> warn(EngineRuntime room) {
        try {
            room.send(new Draining(gracePeriod));
        } catch (IllegalStateException endedOrFull) {
            log.debug("A room was not told of the shutdown", endedOrFull);
        }
        return isTicking(room)
                        && !(room.clock() instanceof ManualClock)
                        && !room.clock().isExiting()
                ? room.lifetime().ending()
                : CompletableFuture.completedFuture(0);
    }

    /** Also when the application fails to start, which no event announces. */
    @Override
    public void destroy() {
        rooms.refuse();
        Collection<EngineRuntime> open = rooms.engines().values();
        open.forEach(room -> room.exit(0));
        open.forEach(EngineRuntime::close);
    }

    @Override
    public void start() {
        running = true;
        held.forEach(Clock::start);
        held = List.of();
    }

    @Override
    public void stop() {
        running = false;
        held = rooms.engines().values().stream()
                .map(EngineRuntime::clock)
                .filter(Clock::isRunning)
                .toList();
        held.forEach(Clock::stop);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return EngineLifecycle.PHASE;
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    @Override
    public boolean supportsAsyncExecution() {
        return false;
    }
}
