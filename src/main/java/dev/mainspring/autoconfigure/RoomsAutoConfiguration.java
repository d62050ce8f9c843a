package dev.mainspring.autoconfigure;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mainspring.autoconfigure.MainspringProperties.Mode;
import dev.mainspring.clock.Clock;
import dev.mainspring.clock.ClockPool;
import dev.mainspring.clock.ManualClock;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.Rooms;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.Time;
import dev.mainspring.system.Workers;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** {@link Rooms}. They cost no thread until the first one opens. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@EnableConfigurationProperties(RoomsProperties.class)
public final class RoomsAutoConfiguration {

    @Bean
    ClockPool mainspringRoomClocks(RoomsProperties properties) {
        return new ClockPool(Objects.requireNonNullElse(
                properties.threads(), Runtime.getRuntime().availableProcessors()));
    }

    @Bean
    Rooms mainspringRooms(
            RoomsProperties rooms,
            MainspringProperties properties,
            EngineRuntime application,
            Linker linker,
            ClockPool pool,
            Completions completions) {
        MainspringProperties.Clock settings = properties.clock();
        boolean manual = settings.mode() == Mode.MANUAL;
        long seed = application.context().time().seed();
        // Rooms fill the cores between them, and a parallel system that hung would keep the application's workers.
        Workers alone = new Workers(1);
        EngineRuntime.Limits limits =
                new EngineRuntime.Limits(0, properties.inbox().capacity());
        Executor executor = manual ? Runnable::run : completions::execute;
        return new Rooms(
                name -> {
                    Clock clock = manual
                            ? new ManualClock(settings.frequency(), settings.shutdownTimeout())
                            : pool.newClock(
                                    settings.frequency(),
                                    settings.mode() == Mode.REAL_TIME,
                                    settings.maxCatchUp(),
                                    settings.shutdownTimeout());
                    Time time = new Time(settings.frequency(), seedOf(name, seed));
                    SystemContext context = new SystemContext(new ArchetypeWorld(linker), time, alone);
                    return new EngineRuntime(context, clock, limits, executor);
                },
                rooms.max());
    }

    private static long seedOf(String room, long applicationSeed) {
        UUID digest = UUID.nameUUIDFromBytes((applicationSeed + "/" + room).getBytes(UTF_8));
        return digest.getMostSignificantBits() ^ digest.getLeastSignificantBits();
    }

    @Bean
    MeterBinder mainspringRoomsLimit(RoomsProperties properties) {
        return registry -> Gauge.builder("mainspring.rooms.limit", properties::max)
                .description("How many rooms may be open at once")
                .register(registry);
    }

    @Bean
    RoomsLifecycle mainspringRoomsLifecycle(
            Rooms rooms, RoomsProperties properties, EngineRuntime engine, ConfigurableApplicationContext application) {
        return new RoomsLifecycle(rooms, properties.gracePeriod(), engine, application);
    }
}
