package dev.mainspring.room;

import dev.mainspring.message.NotSaved;
import java.time.Duration;

/**
 * The message that each room gets when the application begins to shut down.
 *
 * @param gracePeriod how long the room has to end itself, after which it is closed
 */
@NotSaved
public record Draining(Duration gracePeriod) {}
