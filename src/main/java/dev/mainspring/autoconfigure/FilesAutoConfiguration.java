package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.TickObserver;
import dev.mainspring.scene.Catalog;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurationPackages;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.io.ApplicationResourceLoader;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ResourceLoader;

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
    FilesLifecycle mainspringFilesLifecycle(
            EngineRuntime engine, FilesProperties properties, Scenes scenes, ApplicationContext application) {
        ResourceLoader loader = ApplicationResourceLoader.get(application.getClassLoader());
        TickObserver opening = new TickObserver() {
            @Override
            public void beforeStartUp() {
                properties.scenes().forEach(location -> scenes.spawn(loader.getResource(location)));
            }
        };
        return new FilesLifecycle(engine, () -> List.of(opening));
    }
}
