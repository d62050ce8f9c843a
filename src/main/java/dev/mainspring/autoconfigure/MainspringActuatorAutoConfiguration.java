package dev.mainspring.autoconfigure;

import dev.mainspring.actuate.EngineHealth;
import dev.mainspring.actuate.Engines;
import dev.mainspring.actuate.InspectorEndpoint;
import dev.mainspring.actuate.InspectorWebExtension;
import dev.mainspring.actuate.ProfilerEndpoint;
import dev.mainspring.actuate.SystemsEndpoint;
import dev.mainspring.actuate.TicksEndpoint;
import dev.mainspring.actuate.Watchdog;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.Rooms;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.actuate.autoconfigure.endpoint.condition.ConditionalOnAvailableEndpoint;
import org.springframework.boot.actuate.autoconfigure.endpoint.expose.EndpointExposure;
import org.springframework.boot.actuate.endpoint.EndpointAccessResolver;
import org.springframework.boot.actuate.endpoint.web.PathMappedEndpoints;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.boot.health.autoconfigure.contributor.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;

/** The engine's endpoints, meters and health. */
@AutoConfiguration(after = {MainspringProfilingAutoConfiguration.class, RoomsAutoConfiguration.class})
@ConditionalOnClass({ConditionalOnAvailableEndpoint.class, HealthIndicator.class})
@ConditionalOnBean(Engines.class)
public final class MainspringActuatorAutoConfiguration {

    @Bean
    MeterBinder mainspringMeters(Engines engines) {
        return engines.meters();
    }

    @Bean
    @ConditionalOnBean(Rooms.class)
    MeterBinder mainspringRoomsLimit(RoomsProperties properties) {
        return registry -> Gauge.builder("mainspring.rooms.limit", properties::max)
                .description("How many rooms may be open at once")
                .register(registry);
    }

    @Bean
    @ConditionalOnEnabledHealthIndicator("mainspring")
    @ConditionalOnMissingBean(name = "mainspringHealthIndicator")
    EngineHealth mainspringHealthIndicator(Engines engines) {
        return new EngineHealth(engines);
    }

    @Bean
    Watchdog mainspringWatchdog(Engines engines, EngineRuntime engine, ApplicationContext application) {
        return new Watchdog(engines, engine, application);
    }

    @Bean
    @ConditionalOnAvailableEndpoint
    SystemsEndpoint mainspringSystemsEndpoint(Engines engines) {
        return new SystemsEndpoint(engines);
    }

    @Bean
    @ConditionalOnAvailableEndpoint
    TicksEndpoint mainspringTicksEndpoint(Engines engines) {
        return new TicksEndpoint(engines);
    }

    @Bean
    @ConditionalOnAvailableEndpoint
    InspectorEndpoint mainspringInspectorEndpoint(Engines engines) {
        return new InspectorEndpoint(engines);
    }

    @Bean
    @ConditionalOnWebApplication
    @ConditionalOnAvailableEndpoint(exposure = EndpointExposure.WEB)
    InspectorWebExtension mainspringInspectorWebExtension(InspectorEndpoint inspector) {
        return new InspectorWebExtension(inspector);
    }

    @Bean
    @ConditionalOnWebApplication
    @ConditionalOnAvailableEndpoint(exposure = EndpointExposure.WEB)
    ProfilerEndpoint mainspringProfilerEndpoint(
            ObjectProvider<PathMappedEndpoints> paths, EndpointAccessResolver access) {
        return new ProfilerEndpoint(paths::getObject, access);
    }
}
