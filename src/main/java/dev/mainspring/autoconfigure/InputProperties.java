package dev.mainspring.autoconfigure;

import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings of input.
 *
 * @param actions Keys of each named action, separated by commas, as in fire=SPACE,MOUSE_LEFT,GAMEPAD_A.
 */
@ConfigurationProperties("mainspring.input")
record InputProperties(@DefaultValue Map<String, List<String>> actions) {}
