package dev.mainspring.autoconfigure;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.autoconfigure.MainspringProperties.Mode;
import dev.mainspring.clock.Clock;
import dev.mainspring.clock.ClockSettings;
import dev.mainspring.compiler.SystemCompiler;
import dev.mainspring.engine.EngineFactory;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.EngineSettings;
import dev.mainspring.engine.Tasks;
import dev.mainspring.plugin.Pause;
import dev.mainspring.system.Workers;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.schema.Conversions;
import java.util.Objects;
import java.util.SplittableRandom;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;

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
    Workers mainspringWorkers(MainspringProperties properties) {
        int processors = Math.max(2, Runtime.getRuntime().availableProcessors());
        return new Workers(Objects.requireNonNullElse(properties.workers(), processors));
    }

    @Bean
    Completions mainspringCompletions() {
        return new Completions();
    }

    @Bean
    Conversions mainspringConversions(ConfigurableApplicationContext application) {
        return new Conversions(new FieldCodecBeans(application.getBeanFactory()));
    }

    @Bean
    EngineFactory mainspringEngineFactory(
            MainspringProperties properties,
            Linker linker,
            Conversions conversions,
            Completions completions,
            ConfigurableApplicationContext application) {
        ClockSettings clocks = properties.clock().settings();
        EngineFactory.Shared shared = new EngineFactory.Shared(
                linker,
                conversions,
                clocks,
                properties.inbox().capacity(),
                properties.pause().states(),
                clocks.manual() ? Runnable::run : completions::execute,
                new SpringTaskExecutor(application));
        return new EngineFactory(shared, new SpringListeners(application));
    }

    /** The first engine. A room puts its own in this bean's place, and the beans in engine scope follow from that. */
    @Bean
    EngineRuntime mainspringEngine(EngineFactory factory, MainspringProperties properties, Workers workers) {
        long stopAfter = Objects.requireNonNullElse(properties.clock().stopAfter(), 0L);
        return factory.create(
                new EngineSettings(null, properties.clock().frequency(), seed(properties), stopAfter), workers, null);
    }

    @Bean
    @Lazy
    @EngineScope
    ArchetypeWorld mainspringWorld(EngineRuntime engine) {
        return engine.context().world();
    }

    @Bean
    @Lazy
    @EngineScope
    Clock mainspringClock(EngineRuntime engine) {
        return engine.clock();
    }

    @Bean
    @Lazy
    @EngineScope
    Tasks mainspringTasks(EngineRuntime engine) {
        return engine.tasks();
    }

    @Bean
    @Lazy
    @EngineScope
    @ConditionalOnMissingBean
    Pause mainspringPause(EngineRuntime engine) {
        return engine::isInPauseState;
    }

    private static long seed(MainspringProperties properties) {
        return Objects.requireNonNullElseGet(properties.seed(), () -> {
            long seed = new SplittableRandom().nextLong();
            log.info("To repeat this run, set mainspring.seed={}", seed);
            return seed;
        });
    }

    @Bean
    EngineLifecycle mainspringEngineLifecycle(
            EngineFactory factory, EngineRuntime engine, ConfigurableApplicationContext application) {
        return new EngineLifecycle(factory, engine, application);
    }
}
