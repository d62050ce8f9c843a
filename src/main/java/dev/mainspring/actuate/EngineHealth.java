package dev.mainspring.actuate;

import dev.mainspring.actuate.Observed.Status;
import dev.mainspring.annotation.Internal;
import dev.mainspring.system.Failure;
import java.util.Arrays;
import java.util.List;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;

/**
 * Down when a system of the application's own engine has failed or is stuck, and out of service once that engine has
 * ended. A room can only add a detail.
 */
@Internal
public final class EngineHealth implements HealthIndicator {

    private static final int MAX_ROOMS = 10;

    /** Enough to get past an HTTP client's frames to those of the system. */
    private static final int MAX_FRAMES = 50;

    private final Engines engines;

    public EngineHealth(Engines engines) {
        this.engines = engines;
    }

    @Override
    public Health health() {
        return engines.find(null)
                .map(this::health)
                .orElseGet(() -> Health.outOfService().withDetail("engine", "STARTING"))
                .build();
    }

    private Health.Builder health(Observed own) {
        Status status = engines.status(own);
        Health.Builder health = Health.up().withDetail("engine", status).withDetail("tick", own.tick());
        if (status == Status.FAILED) {
            Failure failure = own.engine().failure().orElseThrow();
            health.down(failure.cause())
                    .withDetail("system", failure.system())
                    .withDetail("problem", failure.describe());
        } else if (status == Status.STUCK) {
            health.down()
                    .withDetail("system", own.whereabouts())
                    .withDetail("problem", own.describeStuck())
                    .withDetail(
                            "stack",
                            Arrays.stream(own.stack())
                                    .limit(MAX_FRAMES)
                                    .map(String::valueOf)
                                    .toList());
        } else if (own.engine().isEnding()) {
            health.outOfService().withDetail("problem", "The engine has ended");
        }
        List<String> stuckRooms = engines.rooms().stream()
                .filter(each -> engines.status(each) == Status.STUCK)
                .limit(MAX_ROOMS)
                .map(Observed::describeStuck)
                .toList();
        return stuckRooms.isEmpty() ? health : health.withDetail("stuckRooms", stuckRooms);
    }
}
