package dev.mainspring.engine.profile;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.system.Access;
import dev.mainspring.system.BoundSystem;
import dev.mainspring.system.Probe.Span;
import dev.mainspring.world.query.Compilation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;

/** The figures of one engine as they are now. Any thread may read them, and none holds up a tick by doing so. */
public final class Profile {

    /**
     * A call of a system, or the tick, frame or task around such calls.
     *
     * @param category the system's module, or empty for what is not a system
     * @param overlapped whether it ran side by side with other systems
     * @param startNanos by {@code System.nanoTime}
     */
    public record Slice(String name, String category, boolean overlapped, long startNanos, long nanos) {}

    private final TimingProbe probe;

    private Profile(TimingProbe probe) {
        this.probe = probe;
    }

    /** For an engine that is wired. Every figure stays 0 unless {@link #record} is called before it starts. */
    @Internal
    public Profile(EngineRuntime engine, ProfileSettings settings) {
        this(new TimingProbe(engine, settings));
    }

    @Internal
    public void record() {
        probe.engine.context().runner().setProbe(probe);
    }

    /** Empty if the engine is not being timed. */
    @Internal
    public static Optional<Profile> of(EngineRuntime engine) {
        return engine.context().runner().probe() instanceof TimingProbe probe
                ? Optional.of(new Profile(probe))
                : Optional.empty();
    }

    /** In run order, with schedule entries and what {@code Mod} runs after their callers. */
    public List<SystemFigures> systems() {
        CallTree tree = callTree();
        return tree.depths().entrySet().stream()
                .map(entry -> figures(entry.getKey(), entry.getValue(), tree))
                .toList();
    }

    public Optional<SystemFigures> find(String name) {
        CallTree tree = callTree();
        return tree.depths().entrySet().stream()
                .filter(entry -> entry.getKey().name().equals(name))
                .findFirst()
                .map(entry -> figures(entry.getKey(), entry.getValue(), tree));
    }

    /** Throws if there is no such system. */
    public SystemFigures system(String name) {
        return find(name)
                .orElseThrow(() -> new NoSuchElementException(
                        "There is no system '" + name + "'. A system's name is module.method"));
    }

    private CallTree callTree() {
        return new CallTree(
                probe.tallies, probe.engine.context(), probe.engine.simulation().timetable());
    }

    private SystemFigures figures(BoundSystem system, int depth, CallTree tree) {
        Tally tally = probe.tallies[system.index()];
        long epoch = epoch();
        Timing timing = tally.times.timing(epoch);
        double nanosPerTick = tally.spanKind == Span.TICK
                ? (double) tally.times.windowNanos(epoch) / Math.max(1, windowTicks())
                : tally.spanKind == Span.FRAME ? timing.meanNanos() : 0;
        Access access = system.access();
        Compilation compilation = system.compilation();
        return new SystemFigures(
                system.name(),
                system.method().module().name(),
                system.phase(),
                timing.count(),
                timing.meanNanos(),
                timing.p50Nanos(),
                timing.p99Nanos(),
                timing.maxNanos(),
                tally.times.meanSelfNanos(epoch),
                timing.totalNanos(),
                tally.times.totalSelfNanos(),
                timing.windowCount(),
                nanosPerTick / budgetNanos(),
                system.rowsVisited(),
                tally.rows.mean(),
                tally.bytes.mean(),
                system.skippedCommands(),
                system.lostMessages(),
                compilation.code() != null,
                compilation.notes(),
                depth,
                system.method().settings().every(),
                system.isParallel(),
                system.isEnabled(),
                names(access.reads()),
                names(access.writes()),
                names(access.receives()),
                names(access.sends()),
                tree.calls(system));
    }

    private static List<String> names(Set<Class<?>> types) {
        return types.stream().map(Class::getSimpleName).toList();
    }

    /** That of the last tick that has ended. */
    private long epoch() {
        return Math.max(0, probe.ticks - 1) / probe.ticksPerEpoch;
    }

    /** How many of the latest ticks the means, percentiles and maxima cover. */
    public long windowTicks() {
        long first = Math.max(0, epoch() - 1) * probe.ticksPerEpoch;
        return probe.ticks - first;
    }

    /** The length of a tick: the time in which its work must be done. */
    public long budgetNanos() {
        return Math.round(1e9 / probe.engine.context().time().frequency());
    }

    /** From the inbox to the listeners. */
    public Timing ticks() {
        return probe.tickTimes.timing(epoch());
    }

    /** The clock thread's part of a frame: the {@code RENDER} phase. */
    public Timing frames() {
        return probe.frameTimes.timing(epoch());
    }

    /** How long after their deadlines ticks began. */
    public Timing lateness() {
        return probe.lateness.timing(epoch());
    }

    /** The times of up to 500 ticks, with the newest last. */
    public long[] recentTickNanos() {
        long ticks = probe.ticks;
        long[] nanos = new long[(int) Math.min(ticks, 500)];
        for (int i = 0; i < nanos.length; i++) {
            nanos[i] = (long) probe.recentTicks[(int) ((ticks - nanos.length + i) % probe.recentTicks.length)];
        }
        return nanos;
    }

    /** The three worst ticks of each recent half of a window, the worst first. */
    public List<SlowTick> slowTicks() {
        return probe.worst.read(epoch());
    }

    /** The last few seconds of work, in the order in which it ended. */
    public List<Slice> trace() {
        List<Slice> slices = new ArrayList<>();
        Span[] spans = Span.values();
        probe.trace.read((subject, overlapped, start, nanos) -> {
            if (subject < 0) {
                slices.add(new Slice(spans[~subject].name().toLowerCase(Locale.ROOT), "", false, start, nanos));
            } else {
                BoundSystem system = probe.tallies[subject].system;
                slices.add(new Slice(system.name(), system.method().module().name(), overlapped, start, nanos));
            }
        });
        long end = slices.isEmpty() ? 0 : end(slices.get(slices.size() - 1));
        long kept = probe.traced.toNanos();
        return slices.stream().filter(slice -> end - end(slice) <= kept).toList();
    }

    private static long end(Slice slice) {
        return slice.startNanos + slice.nanos;
    }

    /** The system's count, without the cost of its other figures. */
    @Internal
    public long calls(BoundSystem system) {
        return probe.tallies[system.index()].times.count();
    }

    @Internal
    public long totalNanos(BoundSystem system) {
        return probe.tallies[system.index()].times.totalNanos();
    }
}
