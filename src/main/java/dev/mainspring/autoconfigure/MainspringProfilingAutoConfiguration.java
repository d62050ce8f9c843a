package dev.mainspring.autoconfigure;

import dev.mainspring.actuate.Engines;
import dev.mainspring.actuate.Profiling;
import dev.mainspring.annotation.EngineScope;
import dev.mainspring.autoconfigure.MainspringProperties.Mode;
import dev.mainspring.engine.EngineRuntime;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/** Times the engine and its rooms. It needs neither the actuator's endpoints nor a web server. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnClass(MeterBinder.class)
@ConditionalOnBean(EngineRuntime.class)
@EnableConfigurationProperties(ProfilingProperties.class)
public final class MainspringProfilingAutoConfiguration {

    @Bean
    Engines mainspringEngines(ProfilingProperties profiling, MainspringProperties properties, EngineRuntime engine) {
        boolean unlimited = profiling.slowTick() == null && properties.clock().mode() == Mode.UNPACED;
        return new Engines(new Engines.Settings(
                profiling.enabled(),
                profiling.window(),
                engine.settings().budget(),
                unlimited ? ChronoUnit.FOREVER.getDuration() : profiling.slowTick(),
                profiling.stuckAfter()));
    }

    @Bean
    @EngineScope
    Profiling mainspringProfiling(Engines engines, EngineRuntime engine, ProfilingProperties profiling) {
        return new Profiling(engines, engine, profiling.summary());
    }
}
