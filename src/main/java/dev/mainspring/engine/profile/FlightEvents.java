package dev.mainspring.engine.profile;

import java.util.ArrayDeque;
import java.util.Deque;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.EventType;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

/** Ticks and systems for the JDK Flight Recorder. This class is loaded only once something has set that up. */
final class FlightEvents {

    @Name("mainspring.Tick")
    @Label("Tick")
    @Category("Mainspring")
    @StackTrace(false)
    static final class TickEvent extends Event {
        @Label("Room")
        String room = "";

        @Label("Tick")
        long tick;

        @Label("Lateness")
        @Timespan
        long lateness;
    }

    @Name("mainspring.System")
    @Label("System")
    @Category("Mainspring")
    @StackTrace(false)
    static final class SystemEvent extends Event {
        @Label("Room")
        String room = "";

        @Label("Tick")
        long tick;

        @Label("System")
        String system = "";

        @Label("Self Time")
        @Description("Without the systems that it ran. For systems that overlapped, only this gives their time")
        @Timespan
        long selfTime;
    }

    private static final EventType TICKS = EventType.getEventType(TickEvent.class);
    private static final EventType SYSTEMS = EventType.getEventType(SystemEvent.class);

    private final String room;
    private final long tick;
    private final TickEvent whole = new TickEvent();
    private final Deque<SystemEvent> running = new ArrayDeque<>();

    /** For one span, which begins now. */
    FlightEvents(String room, long tick) {
        this.room = room;
        this.tick = tick;
        whole.begin();
    }

    static boolean areWanted() {
        return TICKS.isEnabled() || SYSTEMS.isEnabled();
    }

    void enter() {
        SystemEvent event = new SystemEvent();
        running.push(event);
        event.begin();
    }

    void exit(String system, long selfNanos) {
        SystemEvent event = running.pop();
        event.room = room;
        event.tick = tick;
        event.system = system;
        event.selfTime = selfNanos;
        event.commit();
    }

    void endTick(long latenessNanos) {
        whole.room = room;
        whole.tick = tick;
        whole.lateness = latenessNanos;
        whole.commit();
    }
}
