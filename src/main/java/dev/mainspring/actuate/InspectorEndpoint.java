package dev.mainspring.actuate;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.mainspring.actuate.Observed.Status;
import dev.mainspring.annotation.Internal;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.Entity;
import dev.mainspring.world.World;
import dev.mainspring.world.runtime.Census.Archetype;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.endpoint.Access;
import org.springframework.boot.actuate.endpoint.OperationResponseBody;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.ReadOperation;
import org.springframework.boot.actuate.endpoint.annotation.Selector;
import org.springframework.boot.actuate.endpoint.annotation.WriteOperation;

/** Browses a world between its ticks and, where its access allows, controls the clock and the systems. */
@Internal
@Endpoint(id = "inspector", defaultAccess = Access.READ_ONLY)
public final class InspectorEndpoint {

    public record Overview(long tickNumber, int entities, List<Archetype> archetypes)
            implements OperationResponseBody {}

    public record Page(long tickNumber, Archetype archetype, int offset, List<Row> entities)
            implements OperationResponseBody {}

    /**
     * @param id as text, since JavaScript's numbers do not hold every long
     */
    public record Row(
            String id,
            String name,

            @JsonInclude(content = JsonInclude.Include.ALWAYS)
            Map<String, @Nullable Object> components) {}

    public record Controlled(Status status, long tickNumber, double speed) implements OperationResponseBody {}

    private static final Logger log = LoggerFactory.getLogger(InspectorEndpoint.class);
    private static final int MAX_PAGE = 200;
    private static final int MAX_STEP = 10_000;

    private final Engines engines;

    public InspectorEndpoint(Engines engines) {
        this.engines = engines;
    }

    @ReadOperation
    public Overview archetypes(@Nullable String room) {
        Observed engine = responsive(room);
        return betweenTicks(
                engine,
                world -> new Overview(
                        engine.tick(), world.count(), engine.census().archetypes()));
    }

    @ReadOperation
    public Page entities(
            @Selector int archetype, @Nullable Integer offset, @Nullable Integer limit, @Nullable String room) {
        int from = Objects.requireNonNullElse(offset, 0);
        int most = Objects.requireNonNullElse(limit, 50);
        require(from >= 0, "offset must be 0 or more");
        require(most >= 1 && most <= MAX_PAGE, "limit must be from 1 to " + MAX_PAGE);
        Observed engine = responsive(room);
        return betweenTicks(engine, world -> {
            Archetype found = engine.census()
                    .archetype(archetype)
                    .orElseThrow(() -> new NoSuchElementException("There is no archetype " + archetype));
            List<Row> rows = engine.census().page(found, from, most).stream()
                    .map(entity -> row(world, entity))
                    .toList();
            return new Page(engine.tick(), found, from, rows);
        });
    }

    private static Row row(World world, Entity entity) {
        return new Row(Long.toString(entity.id()), entity.toString(), PlainData.of(world.components(entity)));
    }

    @WriteOperation
    public Controlled control(
            @Selector String action,
            @Nullable Integer ticks,
            @Nullable Double speed,
            @Nullable String system,
            @Nullable String room) {
        Observed engine = responsive(room);
        EngineClock clock = engine.engine().clock();
        switch (action) {
            case "pause" -> clock.pause();
            case "resume" -> clock.resume();
            case "step" -> {
                int count = Objects.requireNonNullElse(ticks, 1);
                require(count >= 1 && count <= MAX_STEP, "ticks must be from 1 to " + MAX_STEP);
                clock.step(count);
            }
            case "speed" -> {
                double factor = Objects.requireNonNullElse(speed, Double.NaN);
                require(factor >= 0.001 && factor <= 1000, "speed must be from 0.001 to 1000");
                clock.setSpeed(factor);
            }
            case "enable", "disable" -> {
                String name = Objects.requireNonNullElse(system, "");
                require(!name.isBlank(), "system must name a system, as module.method");
                engine.engine().context().find(SystemId.system(name)).setEnabled(action.equals("enable"));
                action += " " + name;
            }
            default ->
                throw new NoSuchElementException("The actions are pause, resume, step, speed, enable and disable");
        }
        log.info("The inspector was used at tick {}{}: {}", engine.tick(), engine.inRoom(), action);
        return new Controlled(engines.status(engine), engine.tick(), clock.speed());
    }

    private static void require(boolean valid, String rule) {
        if (!valid) {
            throw new IllegalArgumentException(rule);
        }
    }

    /** Refuses at once what would only pile up behind a stuck tick. */
    private Observed responsive(@Nullable String room) {
        Observed engine = engines.find(room).orElseThrow(() -> new NoSuchElementException("There is no such room"));
        engine.problem(engines.status(engine)).ifPresent(problem -> {
            throw new IllegalStateException(problem);
        });
        return engine;
    }

    private <T> T betweenTicks(Observed engine, Function<World, T> task) {
        long millis = engines.settings().stuckAfter().toMillis();
        try {
            return engine.engine().submit(task).get(millis, TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (TimeoutException e) {
            throw new IllegalStateException("The engine has not been between ticks for " + millis + " ms", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The wait for the engine was interrupted", e);
        }
    }
}
