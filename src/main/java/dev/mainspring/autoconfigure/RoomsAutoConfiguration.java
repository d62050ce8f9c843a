package dev.mainspring.autoconfigure;

import dev.mainspring.clock.ClockPool;
import dev.mainspring.engine.EngineFactory;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.RoomFactory;
import dev.mainspring.room.Rooms;
import java.util.Objects;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.DependsOn;

/** {@link Rooms}. They cost no thread until the first one opens. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnBean(EngineRuntime.class)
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
            EngineFactory engines,
            ClockPool pool,
            ConfigurableApplicationContext application) {
        RoomFactory.Defaults defaults =
                new RoomFactory.Defaults(properties.clock().frequency(), properties.seed());
        return new Rooms(new RoomFactory(engines, pool, defaults, application), rooms.max());
    }

    /** Spring starts it after the bean that it depends on, and stops it before that. */
    @Bean
    @DependsOn("mainspringEngineLifecycle")
    RoomsLifecycle mainspringRoomsLifecycle(
            Rooms rooms, RoomsProperties properties, EngineRuntime engine, ConfigurableApplicationContext application) {
        return new RoomsLifecycle(rooms, properties.gracePeriod(), engine, application);
    }
}
