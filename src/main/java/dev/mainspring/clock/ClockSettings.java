package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How all clocks of a process fire their ticks.
 *
 * @param manual whether they tick only when stepped
 * @param paced whether they follow real time
 */
@Internal
public record ClockSettings(boolean manual, boolean paced, Duration maxCatchUp, Duration shutdownTimeout) {

    /**
     * @param pool whose threads it shares, or null for a thread of its own
     */
    public Clock newClock(double frequency, @Nullable ClockPool pool) {
        if (manual) {
            return new ManualClock(frequency, shutdownTimeout);
        }
        return pool == null
                ? new ThreadClock(frequency, paced, maxCatchUp, shutdownTimeout)
                : pool.newClock(frequency, paced, maxCatchUp, shutdownTimeout);
    }
}
