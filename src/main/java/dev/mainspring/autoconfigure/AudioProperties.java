package dev.mainspring.autoconfigure;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings of sound.
 *
 * @param enabled Whether the first sound opens a device. Mainspring.run makes the default that of
 *     mainspring.window.enabled.
 * @param volume Volume of everything, from 0 to 1.
 * @param effectsVolume Volume of effects, from 0 to 1.
 * @param musicVolume Volume of music, from 0 to 1.
 */
@ConfigurationProperties("mainspring.audio")
record AudioProperties(
        @DefaultValue("false") boolean enabled,
        @DefaultValue("1") float volume,
        @DefaultValue("1") float effectsVolume,
        @DefaultValue("1") float musicVolume) {

    AudioProperties {
        requireLevel("volume", volume);
        requireLevel("effects-volume", effectsVolume);
        requireLevel("music-volume", musicVolume);
    }

    private static void requireLevel(String name, float level) {
        MainspringProperties.require(level >= 0 && level <= 1, "audio." + name, level, "must be from 0 to 1");
    }
}
