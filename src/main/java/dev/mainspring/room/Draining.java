package dev.mainspring.room;

import java.time.Duration;

/**
 * The message that each room gets when the application begins to shut down.
 *
 * @param gracePeriod how long the room has to end itself, after which it is closed
 */
public record Draining(Duration gracePeriod) {}
