package dev.mainspring.system;

import dev.mainspring.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * The exception that ended an engine, and where it was thrown.
 *
 * @param system the name of the system that threw, or a phrase in brackets if the exception came from outside any
 * @param tick 0 during start-up
 * @param entity whose row it was on, if it was in a loop
 */
public record Failure(String system, long tick, @Nullable Entity entity, Throwable cause) {

    static final String NO_SYSTEM = "(the engine's own work)";

    public String describe() {
        return "%s failed %s%s"
                .formatted(
                        system.equals(NO_SYSTEM) ? "The run" : "The system " + system,
                        tick == 0 ? "during start-up" : "in tick " + tick,
                        entity == null ? "" : ", on " + entity);
    }
}
