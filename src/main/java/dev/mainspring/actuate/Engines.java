package dev.mainspring.actuate;

import dev.mainspring.actuate.Observed.Status;
import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.ProfileSettings;
import dev.mainspring.engine.profile.SlowTick;
import dev.mainspring.room.RoomObserver;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The engines of this process that are being observed: the application's own, and its open rooms. */
@Internal
public final class Engines implements RoomObserver {

    /**
     * @param timed whether systems and ticks are timed
     * @param budget the length of a tick
     * @param slowTick beyond which a tick is counted as slow and warned of
     */
    public record Settings(boolean timed, Duration window, Duration budget, Duration slowTick, Duration stuckAfter) {}

    private final Settings settings;
    private final Map<String, Observed> byRoom = new ConcurrentSkipListMap<>();
    private final SlowTickWarning warning;
    private final Meters meters;

    public Engines(Settings settings) {
        this.settings = settings;
        warning = new SlowTickWarning(settings.slowTick(), settings.budget(), System::nanoTime);
        meters = new Meters(settings, warning);
    }

    /**
     * For an engine that is wired and has not started.
     *
     * @param room its name, or empty for the application's own engine
     */
    @Override
    public void opening(String room, EngineRuntime engine) {
        Listener listener = new Listener();
        Profile profile = new Profile(engine, new ProfileSettings(room, settings.window(), listener, System::nanoTime));
        Observed observed = new Observed(room, engine, profile);
        listener.observed = observed;
        if (settings.timed()) {
            profile.record();
        }
        byRoom.put(room, observed);
        meters.add(observed);
    }

    @Override
    public void closed(String room, EngineRuntime engine) {
        find(room).ifPresent(observed -> {
            byRoom.remove(room);
            meters.retire(observed);
        });
    }

    public MeterBinder meters() {
        return meters;
    }

    /** The table of the application's own engine. */
    public String summary() {
        return find(null).map(own -> Summary.of(own.profile())).orElse("");
    }

    Settings settings() {
        return settings;
    }

    /**
     * @param room null for the application's own engine
     */
    Optional<Observed> find(@Nullable String room) {
        return Optional.ofNullable(byRoom.get(Objects.requireNonNullElse(room, "")));
    }

    /** By name, and so with the application's own first. */
    Collection<Observed> all() {
        return byRoom.values();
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

        private @Nullable Observed observed;

        @Override
        public void ticked(long nanos, long latenessNanos, Supplier<SlowTick> detail) {
            meters.ticked(nanos, latenessNanos);
            warning.ticked(Objects.requireNonNull(observed), nanos, detail);
        }

        @Override
        public void rendered(long nanos) {
            meters.rendered(nanos);
        }
    }
}
