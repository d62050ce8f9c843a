package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What differs between the engines of one process.
 *
 * @param room its name, or null for the application's engine
 * @param frequency in hertz
 * @param stopAfter the number of ticks after which the engine exits, or 0
 */
@Internal
public record EngineSettings(@Nullable String room, double frequency, long seed, long stopAfter) {

    public boolean isRoom() {
        return room != null;
    }

    /** The length of a tick. */
    public Duration budget() {
        return Duration.ofNanos(Math.round(1e9 / frequency));
    }

    /** For the end of a phrase in the log. */
    public String inRoom() {
        return room == null ? "" : " of the room '" + room + "'";
    }
}
