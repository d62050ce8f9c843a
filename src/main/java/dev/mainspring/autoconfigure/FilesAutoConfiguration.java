package dev.mainspring.autoconfigure;

import dev.mainspring.annotation.EngineScope;
import dev.mainspring.codec.Catalog;
import dev.mainspring.codec.Codecs;
import dev.mainspring.codec.Discards;
import dev.mainspring.codec.SearchScopes;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.ModuleStates;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.replay.EngineFiles;
import dev.mainspring.replay.FileSettings;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.world.schema.Conversions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;

/** Scenes, saves and recordings. */
@AutoConfiguration(after = MainspringAutoConfiguration.class)
@ConditionalOnBean(EngineRuntime.class)
@EnableConfigurationProperties(FilesProperties.class)
public final class FilesAutoConfiguration {
    /** Where the engine's own components and messages are. */
    private static final List<String> ENGINE_PACKAGES = List.of("dev.mainspring.graphics", "dev.mainspring.input");

    @Bean
    Serialiser mainspringSerialiser(
            EngineRuntime engine,
            FilesProperties properties,
            Conversions conversions,
            ConfigurableApplicationContext application) {
        List<String> packages = new ArrayList<>(ENGINE_PACKAGES);
        packages.addAll(properties.files().packages());
        if (AutoConfigurationPackages.has(application.getBeanFactory())) {
            packages.addAll(AutoConfigurationPackages.get(application.getBeanFactory()));
        }
        Supplier<Set<Class<?>>> classes = () -> Stream.<Class<?>>concat(
                        engine.context().systems().stream()
                                .map(system -> system.method().module().type()),
                        engine.simulation().modules().members().stream().map(ModuleStates.Member::type))
                .collect(Collectors.toSet());
        return new Serialiser(new Codecs(
                new Catalog(new SearchScopes(classes, packages, application, conversions)),
                new Discards(properties.files().discard()),
                conversions));
    }

    /** No condition reads these properties, since AOT processing would settle it at build time. */
    @Bean
    FileSettings mainspringFileSettings(
            FilesProperties properties, ObjectProvider<Graphics> graphics, ApplicationContext application) {
        return properties.settings(
                application.getClassLoader(),
                () -> graphics.stream().anyMatch(own -> own.display().isOpenOrExpected()));
    }

    @Bean
    @EngineScope
    EngineFiles mainspringFiles(EngineRuntime engine, Serialiser serialiser, FileSettings settings) {
        return new EngineFiles(engine, serialiser, settings);
    }

    @Bean
    @Lazy
    @EngineScope
    Scenes mainspringScenes(EngineFiles files) {
        return files.scenes();
    }

    @Bean
    @Lazy
    @EngineScope
    Saves mainspringSaves(EngineFiles files) {
        return new Saves(files.saves());
    }
}
