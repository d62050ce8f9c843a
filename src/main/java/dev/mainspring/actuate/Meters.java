package dev.mainspring.actuate;

import dev.mainspring.system.BoundSystem;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;

/** The meters of all engines together. No tag names a room, so the number of series is that of the system methods. */
final class Meters implements MeterBinder {

    private record Binding(MeterRegistry registry, Timer tick, Timer lateness, Timer frame) {}

    private record Series(Total calls, Total nanos) {}

    /** The histograms' bounds as multiples of the budget, so that one of them is the budget itself. */
    private static final List<Double> BOUNDS = DoubleStream.of(
                    0.001, 0.003, 0.006, 0.015, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25,
                    1.5, 2, 3, 6, 15, 60)
            .boxed()
            .toList();

    private final Engines.Settings settings;
    private final SlowTickWarning slow;
    private final Set<Observed> live = ConcurrentHashMap.newKeySet();
    private final Total dropped = new Total();
    private final LongAdder failedRooms = new LongAdder();
    private final Map<Tags, Series> systems = new HashMap<>();
    private final List<Binding> bindings = new CopyOnWriteArrayList<>();

    Meters(Engines.Settings settings, SlowTickWarning slow) {
        this.settings = settings;
        this.slow = slow;
    }

    @Override
    public synchronized void bindTo(MeterRegistry registry) {
        gauge(registry, "entities", "Live entities", each -> each.census().entities());
        gauge(
                registry,
                "inbox",
                "Messages that wait for a tick",
                each -> each.engine().inboxSize());
        gauge(registry, "rooms", "Open rooms", each -> each.isRoom() ? 1 : 0);
        FunctionCounter.builder("mainspring.rooms.failed", failedRooms, LongAdder::sum)
                .description("Rooms that an exception has ended")
                .register(registry);
        TimeGauge.builder("mainspring.tick.budget", settings.budget()::toNanos, TimeUnit.NANOSECONDS)
                .description("The length of a tick")
                .register(registry);
        FunctionCounter.builder("mainspring.ticks.dropped", dropped, Total::sum)
                .description("Ticks given up because the clock had fallen too far behind")
                .register(registry);
        if (settings.timed()) {
            FunctionCounter.builder("mainspring.ticks.slow", slow, SlowTickWarning::count)
                    .description("Ticks that took longer than mainspring.profiling.slow-tick")
                    .register(registry);
            bindings.add(new Binding(
                    registry,
                    timer(registry, "tick", "Whole ticks, from the inbox to the listeners"),
                    timer(registry, "tick.lateness", "How long after their deadlines ticks began"),
                    timer(registry, "frame", "The RENDER phase")));
            systems.forEach((tags, series) -> register(registry, tags, series));
        }
    }

    private void gauge(MeterRegistry registry, String name, String description, ToLongFunction<Observed> value) {
        Gauge.builder("mainspring." + name, () -> live.stream().mapToLong(value).sum())
                .description(description)
                .register(registry);
    }

    private Timer timer(MeterRegistry registry, String name, String description) {
        return Timer.builder("mainspring." + name)
                .description(description)
                .serviceLevelObjectives(BOUNDS.stream()
                        .map(share ->
                                Duration.ofNanos(Math.round(settings.budget().toNanos() * share)))
                        .toArray(Duration[]::new))
                .register(registry);
    }

    /** It reads the recorder's totals at each scrape, so a call of a system costs it nothing. */
    private static void register(MeterRegistry registry, Tags tags, Series series) {
        FunctionTimer.builder(
                        "mainspring.system",
                        series,
                        each -> each.calls.sum(),
                        each -> each.nanos.sum(),
                        TimeUnit.NANOSECONDS)
                .description("Calls of a system, with the systems that it runs")
                .tags(tags)
                .register(registry);
    }

    synchronized void add(Observed engine) {
        live.add(engine);
        dropped.add(engine, engine.engine().clock()::droppedTicks);
        for (BoundSystem system : engine.engine().context().systems()) {
            engine.engine().context().dormancy(system).whenAwake(() -> add(engine, system));
        }
    }

    private synchronized void add(Observed engine, BoundSystem system) {
        if (live.contains(engine)) {
            Series series = series(system);
            series.calls.add(engine, () -> engine.profile().calls(system));
            series.nanos.add(engine, () -> engine.profile().totalNanos(system));
        }
    }

    synchronized void retire(Observed engine) {
        live.remove(engine);
        dropped.retire(engine);
        if (engine.engine().failure().isPresent()) {
            failedRooms.increment();
        }
        for (Series series : systems.values()) {
            series.calls.retire(engine);
            series.nanos.retire(engine);
        }
    }

    private Series series(BoundSystem system) {
        String module = system.method().module().name();
        Tags key = Tags.of(
                "module",
                module,
                "system",
                system.name(),
                "phase",
                system.phase().name());
        return systems.computeIfAbsent(key, tags -> {
            Series series = new Series(new Total(), new Total());
            bindings.forEach(binding -> register(binding.registry, tags, series));
            return series;
        });
    }

    /** On a clock thread, as is {@link #rendered}. */
    void ticked(long nanos, long latenessNanos) {
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).tick.record(nanos, TimeUnit.NANOSECONDS);
            bindings.get(i).lateness.record(latenessNanos, TimeUnit.NANOSECONDS);
        }
    }

    void rendered(long nanos) {
        for (int i = 0; i < bindings.size(); i++) {
            bindings.get(i).frame.record(nanos, TimeUnit.NANOSECONDS);
        }
    }
}
