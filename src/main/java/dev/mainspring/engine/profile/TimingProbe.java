package dev.mainspring.engine.profile;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.system.Allocations;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.JdkModules;
import dev.mainspring.system.Probe;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/** Times one engine, on its clock thread. Neighbouring systems share one reading of the time. */
final class TimingProbe implements Probe {

    /** Spans from one sample of a system to the next. A prime, so that it keeps step with nothing periodic. */
    private static final int SAMPLE_STRIDE = 61;

    private static final int MAX_TRACE_EVENTS = 1 << 19;

    final EngineRuntime engine;
    final ProfileSettings settings;
    final Tally[] tallies;
    final Distribution tickTimes = new Distribution();
    final Distribution frameTimes = new Distribution();
    final Distribution lateness = new Distribution();
    final float[] recentTicks = new float[512];
    final Pauses pauses = new Pauses();
    final Trace trace;
    final WorstTicks worst;

    /** How much of the past the trace holds, where systems run once a tick. */
    final Duration traced;

    /** An epoch is half of the window. */
    final long ticksPerEpoch;

    private final LongSupplier nanoTime;
    private final Supplier<SlowTick> detail = this::detail;

    /** How many have ended. Unlike the tick's number, it does not jump when a save is loaded. */
    volatile long ticks;

    long epoch;

    // The running span.
    long span;
    long spanStart;
    long tick;
    long latenessNanos;
    long insideNanos;
    private long tickNanos;
    private @Nullable Span kind;
    private @Nullable FlightEvents flight;
    private int running = Tally.NOBODY;
    private int depth;

    /** When the last system ended, if nothing has run since. */
    private long mark;

    private boolean marked;

    TimingProbe(EngineRuntime engine, ProfileSettings settings) {
        this.engine = engine;
        this.settings = settings;
        nanoTime = settings.nanoTime();
        tallies = engine.context().systems().stream().map(Tally::new).toArray(Tally[]::new);
        double frequency = engine.context().time().frequency();
        ticksPerEpoch = Math.max(1, Math.round(settings.window().toMillis() / 2000.0 * frequency));
        // Frames, tasks and repeated calls need room too, which a room's share of memory does not allow for.
        boolean isRoom = engine.settings().isRoom();
        traced = Duration.ofSeconds(isRoom ? 1 : 5);
        double perTick = isRoom ? tallies.length + 2 : tallies.length * 2 + 64;
        double events = perTick * Math.max(1, frequency * traced.toSeconds());
        trace = new Trace((int) Math.min(events, isRoom ? 4096 : MAX_TRACE_EVENTS));
        worst = new WorstTicks(tallies, isRoom ? 2 : 10);
    }

    @Override
    public void begin(Span begun, long number) {
        span++;
        kind = begun;
        tick = number;
        insideNanos = 0;
        marked = false;
        if (begun == Span.TICK) {
            epoch = ticks / ticksPerEpoch;
            latenessNanos = engine.clock().latenessNanos();
            pauses.mark();
        }
        if (JdkModules.HAS_FLIGHT_RECORDER && FlightRecorder.isInitialized() && FlightEvents.areWanted()) {
            flight = new FlightEvents(
                    Objects.requireNonNullElse(engine.settings().room(), ""), number);
        }
        spanStart = nanoTime.getAsLong();
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // the trace holds only numbers
    public void end() {
        Span ended = kind;
        if (ended == null) {
            return;
        }
        long nanos = nanoTime.getAsLong() - spanStart;
        while (running != Tally.NOBODY) {
            exit(tallies[running].system);
        }
        trace.add(~ended.ordinal(), false, spanStart, nanos);
        if (ended == Span.TICK) {
            endTick(nanos);
        } else if (ended == Span.FRAME) {
            frameTimes.record(nanos, nanos, epoch);
            settings.listener().rendered(nanos);
        }
        kind = null;
        flight = null;
    }

    private void endTick(long nanos) {
        if (flight != null) {
            flight.endTick(latenessNanos);
        }
        tickNanos = nanos;
        tickTimes.record(nanos, nanos, epoch);
        lateness.record(latenessNanos, latenessNanos, epoch);
        worst.offer(this, nanos);
        long ended = ticks;
        recentTicks[(int) (ended % recentTicks.length)] = (float) nanos;
        ticks = ended + 1;
        settings.listener().ticked(nanos, latenessNanos, detail);
    }

    private SlowTick detail() {
        TickImage image = new TickImage(tallies);
        image.take(this, tickNanos);
        return image.read(0).orElseThrow();
    }

    @Override
    public void gap() {
        marked = false;
    }

    @Override
    public void enter(BoundSystem system, boolean nested) {
        int index = system.index();
        Tally tally = tallies[index];
        if (span >= tally.sampleAt || flight != null) {
            beforeRareCall(tally);
        }
        tally.caller = running;
        tally.calleeNanos = 0;
        running = index;
        depth++;
        tally.start = marked && !nested ? mark : nanoTime.getAsLong();
    }

    private void beforeRareCall(Tally tally) {
        marked = false;
        if (flight != null) {
            flight.enter();
        }
        if (span >= tally.sampleAt && !tally.sampling) {
            beginSample(tally);
        }
    }

    @Override
    public void exit(BoundSystem system) {
        long now = nanoTime.getAsLong();
        Tally tally = tallies[system.index()];
        long nanos = now - tally.start;
        mark = now;
        marked = true;
        running = tally.caller;
        depth--;
        if (tally.sampling || flight != null) {
            afterRareCall(tally, nanos - tally.calleeNanos);
        }
        if (running == Tally.NOBODY) {
            insideNanos += nanos;
        } else {
            tallies[running].calleeNanos += nanos;
            tally.calledBy(running, nanos);
        }
        record(tally, tally.start, nanos, nanos - tally.calleeNanos);
        trace.add(system.index(), false, tally.start, nanos);
    }

    private void afterRareCall(Tally tally, long selfNanos) {
        marked = false;
        if (tally.sampling) {
            endSample(tally);
        }
        if (flight != null) {
            flight.exit(tally.system.name(), selfNanos);
        }
    }

    @Override
    public void overlapped(BoundSystem system, long startNanos, long endNanos) {
        Tally tally = tallies[system.index()];
        long nanos = endNanos - startNanos;
        if (flight != null) {
            flight.enter();
        }
        afterRareCall(tally, nanos);
        if (span >= tally.sampleAt) {
            beginSample(tally); // of its next run, since nothing is told before one
        }
        insideNanos += nanos;
        record(tally, startNanos, nanos, nanos);
        trace.add(system.index(), true, startNanos, nanos);
    }

    private void record(Tally tally, long start, long nanos, long selfNanos) {
        tally.times.record(nanos, selfNanos, epoch);
        if (tally.span != span) {
            tally.span = span;
            if (tally.spanKind != kind) { // storing a reference costs a write barrier
                tally.spanKind = kind;
            }
            tally.spanDepth = depth;
            tally.spanStart = start;
            tally.spanCalls = 1;
            tally.spanNanos = nanos;
            tally.spanSelfNanos = selfNanos;
        } else {
            tally.spanCalls++;
            tally.spanNanos += nanos;
            tally.spanSelfNanos += selfNanos;
        }
    }

    private static void beginSample(Tally tally) {
        tally.sampling = true;
        tally.rowsBefore = tally.system.rowsVisited();
        if (tally.system.isParallel()) {
            tally.system.weighNextRun();
        } else {
            tally.bytesBefore = Allocations.ofThisThread();
        }
    }

    private void endSample(Tally tally) {
        BoundSystem system = tally.system;
        tally.bytes.add(system.isParallel() ? system.takeWeight() : Allocations.ofThisThread() - tally.bytesBefore);
        tally.rows.add(system.rowsVisited() - tally.rowsBefore);
        tally.sampling = false;
        tally.sampleAt = span + SAMPLE_STRIDE;
    }
}
