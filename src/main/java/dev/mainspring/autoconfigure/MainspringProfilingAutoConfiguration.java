package dev.mainspring.autoconfigure;

import dev.mainspring.actuate.Engines;
import dev.mainspring.autoconfigure.MainspringProperties.Mode;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.Rooms;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;

/** Times the engine and its rooms. It needs neither the actuator's endpoints nor a web server. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnBean(EngineRuntime.class)
@EnableConfigurationProperties(ProfilingProperties.class)
public final class MainspringProfilingAutoConfiguration {

    /** Eager, so that it hears of the first room. */
    @Bean
    @Lazy(false)
    Engines mainspringEngines(
            ProfilingProperties profiling, MainspringProperties properties, ObjectProvider<Rooms> rooms) {
        Duration budget = Duration.ofNanos(Math.round(1e9 / properties.clock().frequency()));
        Duration slowTick = Objects.requireNonNullElse(
                profiling.slowTick(),
                properties.clock().mode() == Mode.UNPACED ? ChronoUnit.FOREVER.getDuration() : budget);
        Engines engines = new Engines(new Engines.Settings(
                profiling.enabled(), profiling.window(), budget, slowTick, profiling.stuckAfter()));
        rooms.ifAvailable(open -> open.observe(engines));
        return engines;
    }

    @Bean
    ProfilingLifecycle mainspringProfilingLifecycle(
            Engines engines, EngineRuntime engine, ProfilingProperties profiling) {
        return new ProfilingLifecycle(engines, engine, profiling.summary());
    }
}
