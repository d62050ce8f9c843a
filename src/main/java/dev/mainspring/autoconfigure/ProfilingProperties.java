package dev.mainspring.autoconfigure;

import static dev.mainspring.autoconfigure.MainspringProperties.require;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The profiler's settings.
 *
 * @param enabled Whether to time systems and ticks.
 * @param summary Whether to log the table of systems at shutdown.
 * @param window Simulated time that means, percentiles and maxima cover at most. They cover at least half of it.
 * @param slowTick Time beyond which a tick is counted as slow, and warned of. If unset, the length of a tick, or no
 *     limit when the clock is unpaced.
 * @param stuckAfter Time after which a tick, frame or task that has not ended takes health and liveness down.
 */
@ConfigurationProperties("mainspring.profiling")
record ProfilingProperties(
        @DefaultValue("true") boolean enabled,
        @DefaultValue("false") boolean summary,
        @DefaultValue("60s") Duration window,
        @Nullable Duration slowTick,
        @DefaultValue("5s") Duration stuckAfter) {

    ProfilingProperties {
        require(window.toMillis() > 0, "profiling.window", window, "must be 1ms or more");
        require(
                slowTick == null || slowTick.compareTo(Duration.ZERO) > 0,
                "profiling.slow-tick",
                slowTick,
                "must be above 0, or unset");
        require(stuckAfter.toMillis() >= 10, "profiling.stuck-after", stuckAfter, "must be 10ms or more");
    }
}
