package dev.mainspring.autoconfigure;

import dev.mainspring.autoconfigure.MainspringProperties.Mode;
import dev.mainspring.clock.Clock;
import dev.mainspring.clock.ManualClock;
import dev.mainspring.clock.ThreadClock;
import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.Time;
import dev.mainspring.system.Workers;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;

/** The engine, its clock and its world. */
@AutoConfiguration
@EnableConfigurationProperties(MainspringProperties.class)
public final class MainspringAutoConfiguration {

    private static final Logger log = LoggerFactory.getLogger(MainspringAutoConfiguration.class);

    @Bean
    Linker mainspringLinker(MainspringProperties properties) {
        return new Linker(
                new SystemCompiler(properties.compiler().enabled()),
                Objects.requireNonNullElse(
                        properties.compiler().eager(), properties.clock().mode() == Mode.MANUAL));
    }

    @Bean
    ArchetypeWorld mainspringWorld(Linker linker) {
        return new ArchetypeWorld(linker);
    }

    @Bean
    Workers mainspringWorkers(MainspringProperties properties) {
        int processors = Math.max(2, Runtime.getRuntime().availableProcessors());
        return new Workers(Objects.requireNonNullElse(properties.workers(), processors));
    }

    @Bean
    Clock mainspringClock(MainspringProperties properties) {
        MainspringProperties.Clock clock = properties.clock();
        return clock.mode() == Mode.MANUAL
                ? new ManualClock(clock.frequency(), clock.shutdownTimeout())
                : new ThreadClock(
                        clock.frequency(), clock.mode() == Mode.REAL_TIME, clock.maxCatchUp(), clock.shutdownTimeout());
    }

    @Bean
    Completions mainspringCompletions() {
        return new Completions();
    }

    @Bean
    EngineRuntime mainspringEngine(
            MainspringProperties properties,
            ArchetypeWorld world,
            Clock clock,
            Workers workers,
            Completions completions) {
        Time time = new Time(properties.clock().frequency(), seed(properties));
        EngineRuntime.Limits limits = new EngineRuntime.Limits(
                Objects.requireNonNullElse(properties.clock().stopAfter(), 0L),
                properties.inbox().capacity());
        Executor executor = properties.clock().mode() == Mode.MANUAL ? Runnable::run : completions::execute;
        return new EngineRuntime(new SystemContext(world, time, workers), clock, limits, executor);
    }

    private static long seed(MainspringProperties properties) {
        return Objects.requireNonNullElseGet(properties.seed(), () -> {
            long seed = new SplittableRandom().nextLong();
            log.info("To repeat this run, set mainspring.seed={}", seed);
            return seed;
        });
    }

    @Bean
    EngineLifecycle mainspringEngineLifecycle(EngineRuntime engine, ConfigurableApplicationContext application) {
        return new EngineLifecycle(engine, application);
    }

    @Bean
    ClockLifecycle mainspringClockLifecycle(Clock clock) {
        return new ClockLifecycle(clock);
    }
}
