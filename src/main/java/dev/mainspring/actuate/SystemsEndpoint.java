package dev.mainspring.actuate;

import dev.mainspring.actuate.Observed.Status;
import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.SystemFigures;
import dev.mainspring.engine.profile.Timing;
import dev.mainspring.system.BoundSystem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.endpoint.Access;
import org.springframework.boot.actuate.endpoint.OperationResponseBody;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.Selector;

/** What each system costs. It answers while a tick is stuck, and after a system has failed. */
@Internal
@Endpoint(id = "systems", defaultAccess = Access.READ_ONLY)
public final class SystemsEndpoint {

    /**
     * @param problem which system has failed or is stuck
     * @param windowSeconds the simulated time that means, percentiles and maxima cover
     * @param startupTree the systems at each depth
     */
    public record Report(
            List<SystemFigures> systems,
            Status status,
            @Nullable String problem,
            boolean profiling,
            long tickNumber,
            double speed,
            long budgetNanos,
            long windowTicks,
            double windowSeconds,
            Timing tick,
            Timing frame,
            Timing lateness,
            long droppedTicks,
            int entities,
            int inbox,
            List<List<String>> startupTree,
            List<Room> rooms)
            implements OperationResponseBody {}

    public record Room(String name, Status status, int entities, long droppedTicks, Timing tick) {}

    private final Engines engines;

    public SystemsEndpoint(Engines engines) {
        this.engines = engines;
    }

    @ReadOperation
    public @Nullable Report systems(@Nullable String room) {
        return engines.find(room).map(this::report).orElse(null);
    }

    @ReadOperation
    public @Nullable SystemFigures system(@Selector String name, @Nullable String room) {
        return engines.find(room).flatMap(found -> found.profile().find(name)).orElse(null);
    }

    private Report report(Observed observed) {
        EngineRuntime engine = observed.engine();
        Profile profile = observed.profile();
        Status status = engines.status(observed);
        long window = profile.windowTicks();
        return new Report(
                profile.systems(),
                status,
                observed.problem(status).orElse(null),
                engines.settings().timed(),
                observed.tick(),
                engine.clock().speed(),
                profile.budgetNanos(),
                window,
                window / engine.context().time().frequency(),
                profile.ticks(),
                profile.frames(),
                profile.lateness(),
                engine.clock().droppedTicks(),
                observed.census().entities(),
                engine.inboxSize(),
                engine.simulation().timetable().depths().stream()
                        .map(depth -> depth.stream().map(BoundSystem::name).toList())
                        .toList(),
                engines.rooms().stream().map(this::room).toList());
    }

    private Room room(Observed room) {
        return new Room(
                room.name(),
                engines.status(room),
                room.census().entities(),
                room.engine().clock().droppedTicks(),
                room.profile().ticks());
    }
}
