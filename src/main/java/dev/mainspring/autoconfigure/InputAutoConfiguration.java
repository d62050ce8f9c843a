package dev.mainspring.autoconfigure;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.input.Input;
import dev.mainspring.input.InputDevices;
import dev.mainspring.input.Key;
import java.util.List;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.context.annotation.Bean;

/** The keyboard, mouse and gamepads, with the actions that properties bind. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnBean(EngineRuntime.class)
@EnableConfigurationProperties(InputProperties.class)
public final class InputAutoConfiguration {

    @Bean
    @EngineScope(rooms = false)
    InputDevices mainspringInputDevices(InputProperties properties, EngineRuntime engine) {
        InputDevices devices = new InputDevices(engine);
        properties.actions().forEach((action, names) -> devices.thisTick().bind(action, keys(action, names)));
        return devices;
    }

    @Bean
    @EngineScope(rooms = false)
    Input mainspringInput(InputDevices devices) {
        return devices.thisTick();
    }

    private static Key[] keys(String action, List<String> names) {
        try {
            return names.stream()
                    .filter(name -> !name.isBlank())
                    .map(Key::named)
                    .toArray(Key[]::new);
        } catch (IllegalArgumentException e) {
            throw new InvalidConfigurationPropertyValueException(
                    "mainspring.input.actions." + action, String.join(", ", names), e.getMessage());
        }
    }
}
