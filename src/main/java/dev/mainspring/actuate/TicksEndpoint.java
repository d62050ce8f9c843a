package dev.mainspring.actuate;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.SlowTick;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.endpoint.Access;
import org.springframework.boot.actuate.endpoint.OperationResponseBody;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.Selector;

/** The latest ticks, the worst of the recent ones, and a trace of the last few seconds. */
@Internal
@Endpoint(id = "ticks", defaultAccess = Access.READ_ONLY)
public final class TicksEndpoint {

    public record Report(long budgetNanos, List<SlowTick> slowTicks, List<Long> recentNanos)
            implements OperationResponseBody {}

    private final Engines engines;

    public TicksEndpoint(Engines engines) {
        this.engines = engines;
    }

    @ReadOperation
    public @Nullable Report ticks(@Nullable String room) {
        return engines.find(room)
                .map(Observed::profile)
                .map(TicksEndpoint::report)
                .orElse(null);
    }

    private static Report report(Profile profile) {
        return new Report(
                profile.budgetNanos(),
                profile.slowTicks(),
                Arrays.stream(profile.recentTickNanos()).boxed().toList());
    }

    /**
     * @param file {@code trace.json}
     */
    @ReadOperation
    public @Nullable ChromeTrace trace(@Selector String file, @Nullable String room) {
        return engines.find(room)
                .filter(found -> file.equals("trace.json"))
                .map(ChromeTrace::of)
                .orElse(null);
    }
}
