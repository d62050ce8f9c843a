package dev.mainspring.actuate;

import dev.mainspring.actuate.Observed.Status;
import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.ProfileSettings;
import dev.mainspring.engine.profile.SlowTick;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engines of this process that are being observed: the application's own, and its open rooms. */
@Internal
public final class Engines {

    /**
     * @param timed whether systems and ticks are timed
     * @param budget the length of a tick of the application's engine
     * @param slowTick beyond which a tick is counted as slow and warned of. If null, the length of that engine's tick
     */
    public record Settings(
            boolean timed,
            Duration window,
            Duration budget,
            @Nullable Duration slowTick,
            Duration stuckAfter) {}

    private final Settings settings;
    private final Map<String, Observed> rooms = new ConcurrentSkipListMap<>();
    private final SlowTickWarning warning = new SlowTickWarning(System::nanoTime);
    private final Meters meters;
    private volatile @Nullable Observed own;

    public Engines(Settings settings) {
        this.settings = settings;
        meters = new Meters(settings, warning);
    }

    /** For an engine that is wired and has not started. */
    Observed add(EngineRuntime engine) {
        Listener listener = new Listener(Objects.requireNonNullElse(
                settings.slowTick(), engine.settings().budget()));
        Profile profile = new Profile(engine, new ProfileSettings(settings.window(), listener, System::nanoTime));
        Observed observed = new Observed(engine, profile);
        listener.observed = observed;
        if (settings.timed()) {
            profile.record();
        }
        String room = engine.settings().room();
        if (room == null) {
            own = observed;
        } else {
            rooms.put(room, observed);
        }
        meters.add(observed);
        return observed;
    }

    void removeRoom(Observed room) {
        rooms.remove(room.name(), room);
        meters.retire(room);
    }

    public MeterBinder meters() {
        return meters;
    }

    Settings settings() {
        return settings;
    }

    /**
     * @param room null or empty, as a form sends it, for the application's own engine
     */
    Optional<Observed> find(@Nullable String room) {
        return Optional.ofNullable(room == null || room.isEmpty() ? own : rooms.get(room));
    }

    /** By name. */
    Collection<Observed> rooms() {
        return rooms.values();
    }

    Stream<Observed> all() {
        return Stream.concat(Stream.ofNullable(own), rooms().stream());
    }

    Status status(Observed observed) {
        EngineRuntime engine = observed.engine();
        if (engine.failure().isPresent()) {
            return Status.FAILED;
        }
        if (engine.simulation().busyFor().compareTo(settings.stuckAfter()) > 0) {
            return Status.STUCK;
        }
        return engine.clock().isPaused() ? Status.PAUSED : engine.clock().isRunning() ? Status.RUNNING : Status.STOPPED;
    }

    private final class Listener implements ProfileSettings.Listener {

        private final long slowNanos;
        private @Nullable Observed observed;

        Listener(Duration slowTick) {
            slowNanos = TimeUnit.NANOSECONDS.convert(slowTick);
        }

        @Override
        public void ticked(long nanos, long latenessNanos, Supplier<SlowTick> detail) {
            meters.ticked(nanos, latenessNanos);
            if (nanos > slowNanos) {
                warning.slowTick(Objects.requireNonNull(observed), nanos, detail);
            }
        }

        @Override
        public void rendered(long nanos) {
            meters.rendered(nanos);
        }
    }
}
