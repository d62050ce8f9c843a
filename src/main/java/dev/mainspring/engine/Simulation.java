package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Probe;
import dev.mainspring.system.Probe.Span;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemSequence;
import dev.mainspring.system.Tick;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The work of one engine's clock thread: start-up, ticks, frames and shutdown. What a system throws comes out. */
@Internal
public final class Simulation {

    private static final Logger log = LoggerFactory.getLogger(Simulation.class);
    private static final long IDLE = Long.MIN_VALUE;

    /** The world gives back the memory that it has not needed for so many seconds of ticks. */
    private static final int TRIM_SECONDS = 15;

    private int ticksSinceTrim;
    private final AtomicLong busySince = new AtomicLong(IDLE);
    private final SystemContext context;
    private final Timetable timetable;
    private final Inbox<Object> inbox;
    private final Listeners listeners;
    private final Map<Class<?>, List<Consumer<Object>>> listenersByType = new HashMap<>();
    private final List<TickObserver> observers = new CopyOnWriteArrayList<>();
    private final Consumer<Object> admit = this::admit;
    private final Consumer<Object> receive = this::receive;
    private final Consumer<Object> publish = this::publish;

    Simulation(SystemContext context, Timetable timetable, Inbox<Object> inbox, Listeners listeners) {
        this.context = context;
        this.timetable = timetable;
        this.inbox = inbox;
        this.listeners = listeners;
        context.bus().listenTo(type -> !listenersOf(type).isEmpty());
        context.world().addPart(EngineState.PART, new EngineState.Part(context, timetable.states()));
    }

    public Timetable timetable() {
        return timetable;
    }

    public void observe(TickObserver observer) {
        observers.add(observer);
    }

    void startUp() {
        observers.forEach(TickObserver::beforeStartUp);
        within(Span.STARTUP, timetable::startUp);
        observers.forEach(TickObserver::afterStartUp);
    }

    void tick(double realDelta) {
        long number = context.time().number() + 1;
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).beforeTick(number);
        }
        context.world().commands().settle();
        Tick tick = context.time().begin(realDelta);
        begin(Span.TICK);
        try {
            context.bus().beginTick(tick.number());
            inbox.drain(admit);
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).supply(receive);
            }
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).beforeSystems();
            }
            timetable.update();
            context.bus().endTick();
            context.bus().outgoing().forEach(publish);
            publish(tick);
        } finally {
            context.time().end();
            end();
        }
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).afterTick(tick.number());
        }
        boolean thorough = ++ticksSinceTrim >= context.time().frequency() * TRIM_SECONDS;
        ticksSinceTrim = thorough ? 0 : ticksSinceTrim;
        context.world().trim(thorough);
    }

    private void admit(Object message) {
        for (int i = 0; i < observers.size(); i++) {
            if (!observers.get(i).admits(message)) {
                return;
            }
        }
        receive(message);
    }

    void serve(Object task, Runnable work) {
        observers.forEach(observer -> observer.beforeTask(task));
        try {
            within(Span.TASK, work);
        } finally {
            observers.forEach(observer -> observer.afterTask(task));
        }
    }

    private void receive(Object message) {
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).received(message);
        }
        context.bus().send(message);
    }

    void render() {
        context.world().guard().setReadOnly(true);
        begin(Span.FRAME);
        try {
            timetable.render();
        } finally {
            end();
            context.world().guard().setReadOnly(false);
        }
    }

    /** Each system runs whatever the others do. */
    void shutDown() {
        observers.forEach(TickObserver::beforeShutDown);
        inbox.close(context.bus()::send);
        for (BoundSystem system : timetable.systems(Phase.SHUTDOWN)) {
            try {
                within(Span.SHUTDOWN, () -> context.runner().runDue(new SystemSequence(List.of(system))));
            } catch (Throwable e) {
                log.error("{}, at shutdown", context.runner().failure(e).describe(), e);
                context.world().commands().drop();
            }
        }
        context.bus().outgoing().forEach(publish);
    }

    /** Runs something that may run systems, and then tells the listeners what those sent. */
    void within(Span span, Runnable work) {
        begin(span);
        try {
            work.run();
            context.world().commands().settle();
            context.bus().outgoing().forEach(publish);
        } finally {
            end();
        }
    }

    /** From any thread: how long the running tick, frame or task has taken so far. Zero if there is none. */
    public Duration busyFor() {
        long since = busySince.get();
        return since == IDLE ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - since);
    }

    private void begin(Span span) {
        if (span != Span.STARTUP && span != Span.SHUTDOWN) {
            busySince.lazySet(System.nanoTime());
        }
        Probe probe = context.runner().probe();
        if (probe != null) {
            probe.begin(span, context.time().number());
        }
    }

    private void end() {
        busySince.lazySet(IDLE);
        Probe probe = context.runner().probe();
        if (probe != null) {
            probe.end();
        }
    }

    private List<Consumer<Object>> listenersOf(Class<?> type) {
        List<Consumer<Object>> known = listenersByType.get(type);
        if (known == null) {
            known = listeners.of(type);
            listenersByType.put(type, known);
        }
        return known;
    }

    private void publish(Object event) {
        List<Consumer<Object>> hearing = listenersOf(event.getClass());
        for (int i = 0; i < hearing.size(); i++) {
            try {
                hearing.get(i).accept(event);
            } catch (Throwable e) {
                log.error("A listener of {} threw", event.getClass().getSimpleName(), e);
            }
        }
    }
}
