package dev.mainspring.autoconfigure;

import static dev.mainspring.autoconfigure.MainspringProperties.require;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings of rooms. Their clocks follow mainspring.clock, apart from stop-after.
 *
 * @param max Number of rooms that may be open at once. More are refused.
 * @param threads Number of threads that the rooms' clocks share. If unset, the number of processors.
 * @param gracePeriod How long running rooms get to end by themselves at shutdown, before they are closed.
 */
@ConfigurationProperties("mainspring.rooms")
record RoomsProperties(
        @DefaultValue("1024") int max,
        @Nullable Integer threads,
        @DefaultValue("10s") Duration gracePeriod) {

    RoomsProperties {
        require(max >= 0, "rooms.max", max, "must not be negative");
        require(
                threads == null || (threads >= 1 && threads <= 1024),
                "rooms.threads",
                threads,
                "must be from 1 to 1024");
        require(!gracePeriod.isNegative(), "rooms.grace-period", gracePeriod, "must not be negative");
    }
}
