package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.schedule.Timetable;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Probe;
import dev.mainspring.system.Probe.Span;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.SystemSequence;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Snapshot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.ClassUtils;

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
    private final ModuleStates modules;
    private final Inbox<Object> inbox;
    private final PendingTasks tasks;
    private final Outbox outbox;
    private final List<TickListener> listeners = new CopyOnWriteArrayList<>();

    /** Those that override the method. With a thousand rooms, each listener that a tick calls is a cache miss. */
    private TickListener[] beforeTick = {};

    private TickListener[] afterTick = {};
    private final List<InboxListener> observers = new CopyOnWriteArrayList<>();
    private final Consumer<Object> admit = this::admit;
    private final Consumer<Object> receive = this::receive;

    Simulation(
            SystemContext context,
            Timetable timetable,
            ModuleStates modules,
            Inbox<Object> inbox,
            PendingTasks tasks,
            Outbox outbox) {
        this.context = context;
        this.timetable = timetable;
        this.modules = modules;
        this.inbox = inbox;
        this.tasks = tasks;
        this.outbox = outbox;
        context.world().addPart(EngineState.PART, new EngineState.Part(context, timetable.states(), modules, tasks));
    }

    public Timetable timetable() {
        return timetable;
    }

    public ModuleStates modules() {
        return modules;
    }

    /** Before the start-up: adds a listener after the others. One that is added by {@link TickListener#prepare} is not prepared itself. */
    public void listen(TickListener listener) {
        listeners.add(listener);
        beforeTick = overriding("beforeTick");
        afterTick = overriding("afterTick");
        if (listener instanceof InboxListener observer) {
            observers.add(observer);
        }
    }

    private TickListener[] overriding(String method) {
        return listeners.stream()
                .filter(listener -> ClassUtils.getMethod(listener.getClass(), method, long.class)
                                .getDeclaringClass()
                        != TickListener.class)
                .toArray(TickListener[]::new);
    }

    public <T> Optional<T> listener(Class<T> type) {
        return listeners.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    void prepare() {
        listeners.forEach(TickListener::prepare);
    }

    void startUp() {
        listeners.forEach(TickListener::beforeStartUp);
        within(Span.STARTUP, timetable::startUp);
        modules.rememberStartUp();
        listeners.forEach(TickListener::afterStartUp);
    }

    void tick(double realDelta) {
        for (TickListener listener : beforeTick) {
            listener.beforeTick(context.time().number() + 1);
        }
        context.world().commands().settle();
        Tick tick = context.time().begin(realDelta);
        begin(Span.TICK);
        try {
            context.bus().beginTick(tick.number());
            inbox.drain(admit);
            tasks.deliver(admit);
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).supply(receive);
            }
            for (int i = 0; i < observers.size(); i++) {
                observers.get(i).beforeSystems();
            }
            timetable.update();
            context.bus().endTick();
            outbox.publish();
            outbox.publish(tick);
        } finally {
            context.time().end();
            end();
        }
        for (TickListener listener : afterTick) {
            listener.afterTick(tick.number());
        }
        boolean thorough = ++ticksSinceTrim >= context.time().frequency() * TRIM_SECONDS;
        ticksSinceTrim = thorough ? 0 : ticksSinceTrim;
        context.world().trim(thorough);
    }

    /** Restores the snapshot, and runs a tick for each list of messages. Nothing outside the simulation hears of it. */
    void repeat(Snapshot from, List<List<Object>> inputs) {
        List<TickListener> hearing =
                listeners.stream().filter(TickListener::hearsRepeatedTicks).toList();
        try {
            context.world().restore(from);
            for (List<Object> messages : inputs) {
                long number = context.time().number() + 1;
                hearing.forEach(listener -> listener.beforeTick(number));
                context.world().commands().settle();
                context.time().begin(1 / context.time().frequency());
                try {
                    context.bus().beginTick(number);
                    messages.forEach(context.bus()::send);
                    timetable.update();
                    context.bus().endTick();
                } finally {
                    context.time().end();
                }
                hearing.forEach(listener -> listener.afterTick(number));
            }
        } finally {
            context.bus().outgoing().clear();
        }
    }

    /** Tells the {@code @EventListener} methods of the messages that they have not had yet. */
    void publish() {
        outbox.publish();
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
        tellEach(TickListener::beforeShutDown);
        inbox.close(context.bus()::send);
        for (BoundSystem system : timetable.systems(Phase.SHUTDOWN)) {
            try {
                within(Span.SHUTDOWN, () -> context.runner().runDue(new SystemSequence(List.of(system))));
            } catch (Throwable e) {
                log.error("{}, at shutdown", context.runner().failure(e).describe(), e);
                context.world().commands().drop();
            }
        }
        outbox.publish();
    }

    void ended() {
        tellEach(TickListener::ended);
    }

    private void tellEach(Consumer<TickListener> call) {
        for (TickListener listener : listeners) {
            try {
                call.accept(listener);
            } catch (Throwable e) {
                log.error(
                        "The listener {} threw as the engine ended",
                        listener.getClass().getSimpleName(),
                        e);
            }
        }
    }

    /** Runs something that may run systems, and then tells the listeners what those sent. */
    void within(Span span, Runnable work) {
        begin(span);
        try {
            work.run();
            context.world().commands().settle();
            outbox.publish();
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
}
