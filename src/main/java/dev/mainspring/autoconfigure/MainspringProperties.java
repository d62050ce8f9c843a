package dev.mainspring.autoconfigure;

import dev.mainspring.clock.ClockSettings;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;

/**
 * The engine's core settings.
 *
 * @param seed Seed of every system's Rng. If unset, a random one is chosen and logged.
 * @param workers Number of threads that run a parallel system, the clock's included. If unset, the number of
 *     processors, and at least 2.
 */
@ConfigurationProperties("mainspring")
record MainspringProperties(
        @Nullable Long seed,
        @Nullable Integer workers,
        @DefaultValue Clock clock,
        @DefaultValue Inbox inbox,
        @DefaultValue Compiling compiler,
        @DefaultValue Pause pause) {

    MainspringProperties {
        require(workers == null || (workers >= 1 && workers <= 1024), "workers", workers, "must be from 1 to 1024");
    }

    /** Fails start-up, with a report that names the property, unless its value is valid. */
    static void require(boolean valid, String property, @Nullable Object value, String rule) {
        if (!valid) {
            throw new InvalidConfigurationPropertyValueException(
                    "mainspring." + property, value, "mainspring." + property + " " + rule);
        }
    }

    /**
     * @param frequency Ticks a second, in hertz.
     * @param mode How ticks are fired.
     * @param maxCatchUp How far behind real time the clock makes up for by ticking faster. Ticks beyond that are
     *     dropped and counted.
     * @param stopAfter Number of ticks after which the engine exits with code 0. If unset, it runs on.
     * @param shutdownTimeout How long to wait for a running tick, and then for the SHUTDOWN systems, before going on
     *     without them.
     */
    record Clock(
            @DefaultValue("60") double frequency,
            @DefaultValue("real-time") Mode mode,
            @DefaultValue("250ms") Duration maxCatchUp,
            @Nullable Long stopAfter,
            @DefaultValue("10s") Duration shutdownTimeout) {

        Clock {
            require(
                    frequency > 0 && frequency <= 1e6,
                    "clock.frequency",
                    frequency,
                    "must be above 0, and at most 1000000");
            require(!maxCatchUp.isNegative(), "clock.max-catch-up", maxCatchUp, "must not be negative");
            require(stopAfter == null || stopAfter > 0, "clock.stop-after", stopAfter, "must be 1 or more, or unset");
            require(shutdownTimeout.toMillis() > 0, "clock.shutdown-timeout", shutdownTimeout, "must be above 0");
        }

        ClockSettings settings() {
            return new ClockSettings(mode == Mode.MANUAL, mode == Mode.REAL_TIME, maxCatchUp, shutdownTimeout);
        }
    }

    /**
     * @param enabled Whether systems are compiled, so that they allocate no records. It never changes a result.
     * @param eager Whether start-up waits until every system is compiled. Otherwise each is compiled in the background
     *     after its first run. If unset, it waits under a manual clock only.
     */
    record Compiling(
            @DefaultValue("true") boolean enabled, @Nullable Boolean eager) {}

    enum Mode {
        /** On a thread of its own, at the frequency. */
        REAL_TIME,
        /** On a thread of its own, as fast as it goes. */
        UNPACED,
        /** Only when stepped, on the caller's thread. */
        MANUAL
    }

    /**
     * @param capacity Number of messages, and of tasks, that may wait for the engine before more are refused.
     */
    record Inbox(@DefaultValue("65536") int capacity) {

        Inbox {
            require(capacity >= 1, "inbox.capacity", capacity, "must be 1 or more");
        }
    }

    /**
     * @param states Constants of State beans in which the game stands still, as in PAUSED,Screen.MENU. Physics, animation
     *     and other plug-ins obey it.
     */
    record Pause(@DefaultValue List<String> states) {}
}
