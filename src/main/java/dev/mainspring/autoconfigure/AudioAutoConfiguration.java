package dev.mainspring.autoconfigure;

import dev.mainspring.audio.Audio;
import dev.mainspring.audio.Speaker;
import dev.mainspring.openal.OpenAlSpeaker;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.DefaultResourceLoader;
import org.springframework.core.io.ResourceLoader;

/** Sound, which is silent unless it is enabled. */
@AutoConfiguration
@EnableConfigurationProperties(AudioProperties.class)
public final class AudioAutoConfiguration {

    @Bean
    @ConditionalOnClass(name = {"org.lwjgl.openal.AL", "org.lwjgl.stb.STBVorbis"})
    OpenAlSpeaker mainspringSpeaker(AudioProperties properties, ResourceLoader application) {
        // Not the context itself, which in a web application looks for a plain name among the servlet's files
        ResourceLoader resources = new DefaultResourceLoader(application.getClassLoader());
        return properties.enabled() ? OpenAlSpeaker.onDefaultDevice(resources) : OpenAlSpeaker.silent(resources);
    }

    @Bean
    Audio mainspringAudio(AudioProperties properties, ObjectProvider<Speaker> speaker) {
        Audio audio = new Audio(speaker.getIfAvailable(() -> Speaker.NONE));
        audio.setVolume(properties.volume());
        audio.setEffectsVolume(properties.effectsVolume());
        audio.setMusicVolume(properties.musicVolume());
        return audio;
    }
}
