package weather;

import dev.mainspring.autoconfigure.MainspringAutoConfiguration;
import dev.mainspring.engine.Engine;
import dev.mainspring.world.World;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;

/** The property keeps it out of the other tests, which have it on their class path too. */
@ConditionalOnProperty("weather.enabled")
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnBean(Engine.class)
public class WeatherAutoConfiguration {

    @Bean("weather")
    @ConditionalOnMissingBean
    Weather weather(World world) {
        return new Weather(world);
    }
}
