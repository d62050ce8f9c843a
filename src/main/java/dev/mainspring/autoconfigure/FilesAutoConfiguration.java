package dev.mainspring.autoconfigure;

import dev.mainspring.codec.Catalog;
import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.Discards;
import dev.mainspring.codec.SearchScopes;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Display;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.replay.Player;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.save.SaveFiles;
import dev.mainspring.scene.save.SaveQueue;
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
        return new Serialiser(new Codecs(
                new Catalog(new SearchScopes(engine.context(), packages, application)),
                new Discards(properties.files().discard())));
    }

    @Bean
    Scenes mainspringScenes(Serialiser serialiser, EngineRuntime engine) {
        return new Scenes(serialiser, engine.context().world());
    }

    @Bean
    SaveFiles mainspringSaveFiles(Serialiser serialiser, EngineRuntime engine) {
        return new SaveFiles(serialiser, engine);
    }

    @Bean
    SaveQueue mainspringSaveQueue(SaveFiles files, EngineRuntime engine) {
        return new SaveQueue(files, engine);
    }

    @Bean
    Saves mainspringSaves(SaveQueue queue) {
        return new Saves(queue);
    }

    @Bean
    @ConditionalOnProperty("mainspring.replay.play")
    Player mainspringPlayer(
            EngineRuntime engine,
            Serialiser serialiser,
            SaveQueue saves,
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
                saves,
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
