package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Display;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.replay.Player;
import dev.mainspring.scene.Catalog;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.util.StringUtils;

/** Scenes, saves and recordings. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@EnableConfigurationProperties(FilesProperties.class)
public final class FilesAutoConfiguration {
    /** Where the engine's own components and messages are. */
    private static final List<String> ENGINE_PACKAGES = List.of("dev.mainspring.graphics", "dev.mainspring.input");

    @Bean
    Serialiser mainspringSerialiser(
            EngineRuntime engine, FilesProperties properties, ConfigurableApplicationContext application) {
        List<String> packages = new ArrayList<>(ENGINE_PACKAGES);
        packages.addAll(properties.files().packages());
        if (AutoConfigurationPackages.has(application.getBeanFactory())) {
            packages.addAll(AutoConfigurationPackages.get(application.getBeanFactory()));
        }
        return new Serialiser(new Catalog(engine.context(), packages, application));
    }

    @Bean
    Scenes mainspringScenes(Serialiser serialiser, EngineRuntime engine) {
        return new Scenes(serialiser, engine.context().world());
    }

    @Bean
    Saves mainspringSaves(Serialiser serialiser, EngineRuntime engine) {
        return new Saves(serialiser, engine);
    }

    @Bean
    @ConditionalOnProperty("mainspring.replay.play")
    Player mainspringPlayer(
            EngineRuntime engine,
            Serialiser serialiser,
            FilesProperties properties,
            ObjectProvider<Graphics> graphics,
            ApplicationContext application) {
        FilesProperties.Replay replay = properties.replay();
        MainspringProperties.require(
                StringUtils.hasText(replay.play()), "replay.play", replay.play(), "must name a recording, or be unset");
        List<Display> displays = graphics.stream().map(Graphics::display).toList();
        return new Player(
                engine,
                serialiser,
                FilesLifecycle.resource(Objects.requireNonNull(replay.play()), application),
                replay.verify(),
                () -> displays.stream().anyMatch(Display::isOpenOrExpected));
    }

    @Bean
    FilesLifecycle mainspringFilesLifecycle(
            EngineRuntime engine, FilesProperties properties, ApplicationContext application) {
        return new FilesLifecycle(engine, properties, application);
    }
}
