package dev.mainspring.room;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.Stateful;
import dev.mainspring.system.Argument;
import dev.mainspring.system.Rng;
import dev.mainspring.system.SystemParameter;
import dev.mainspring.system.SystemParameterResolver;
import dev.mainspring.world.World;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;

class EngineScopeTest {

    record Forecast(World world) {}

    @Component
    @EngineScope
    static class Weather implements Stateful<Weather.Saved> {
        record Saved(float wind) {}

        @Autowired
        Engine engine;

        boolean alive;
        private float wind;

        @PostConstruct
        void begin() {
            alive = true;
        }

        @PreDestroy
        void end() {
            alive = false;
        }

        @System(UPDATE)
        void blow(Rng rng) {
            wind += rng.nextFloat() - 0.5f;
        }

        @Override
        public Saved save() {
            return new Saved(wind);
        }

        @Override
        public void restore(Saved saved) {
            wind = saved.wind();
        }
    }

    record Costly() {}

    @Configuration
    static class Station {
        final AtomicInteger built = new AtomicInteger();
        final Map<Engine, Weather> seen = new ConcurrentHashMap<>();

        @Bean
        @EngineScope
        SystemParameterResolver forecasts(World world) {
            return new SystemParameterResolver() {
                @Override
                public boolean supports(SystemParameter parameter) {
                    return parameter.rawType() == Forecast.class;
                }

                @Override
                public Argument resolve(SystemParameter parameter) {
                    return Argument.of(new Forecast(world));
                }
            };
        }

        @Bean
        @Lazy
        @EngineScope
        Costly costly() {
            built.incrementAndGet();
            return new Costly();
        }
    }

    record Sailor(Weather weather, Station station) {
        @System(STARTUP)
        void look(Forecast forecast, World world, Engine engine) {
            assertThat(forecast.world()).isSameAs(world);
            station.seen.put(engine, weather);
        }
    }

    record Spender(Costly costly) {}

    @Test
    void roomsThatOpenAtOnceEachGetTheirOwnInstancesAndDestroyThem() {
        try (ConfigurableApplicationContext server = new SpringApplicationBuilder(
                        Server.class, Station.class, Weather.class, Sailor.class)
                .web(WebApplicationType.NONE)
                .run("--spring.config.name=none", "--mainspring.rooms.grace-period=0s")) {
            Rooms rooms = server.getBean(Rooms.class);
            Station station = server.getBean(Station.class);
            List<Engine> open = IntStream.range(0, 40)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> rooms.open("r" + i, Sailor.class), work -> new Thread(work).start()))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();

            assertThat(station.seen).hasSize(41).allSatisfy((engine, weather) -> {
                assertThat(weather.engine).isSameAs(engine);
                assertThat(weather.alive).isTrue();
            });
            assertThat(station.seen.get(server.getBean(Engine.class))).isSameAs(server.getBean(Weather.class));
            open.forEach(Engine::close);
            assertThat(station.seen.values())
                    .filteredOn(weather -> weather.alive)
                    .hasSize(1);

            assertThat(station.built).hasValue(0);
            rooms.open("spender", Spender.class, Weather.class);
            assertThat(station.built).hasValue(1);
        }
    }
}
