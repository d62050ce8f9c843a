package dev.mainspring.autoconfigure;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.TickObserver;
import dev.mainspring.replay.Player;
import dev.mainspring.replay.Recorder;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.io.ApplicationResourceLoader;
import org.springframework.context.ApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.io.Resource;
import org.springframework.util.StringUtils;

/** Opens the files that the properties name and joins them to the engine, once that is wired and before its start-up. */
final class FilesLifecycle implements SmartLifecycle, AutoCloseable {
    private final EngineRuntime engine;
    private final FilesProperties properties;
    private final ApplicationContext application;
    private volatile @Nullable Recorder recorder;
    private volatile boolean running;

    FilesLifecycle(EngineRuntime engine, FilesProperties properties, ApplicationContext application) {
        this.engine = engine;
        this.properties = properties;
        this.application = application;
    }

    /** A location with no prefix is a path, as it is on any command line. */
    static Resource resource(String location, ApplicationContext application) {
        return ApplicationResourceLoader.get(application.getClassLoader()).getResource(location);
    }

    private static Optional<Path> path(@Nullable String property) {
        return Optional.ofNullable(property).filter(StringUtils::hasText).map(Path::of);
    }

    @Override
    public void start() {
        running = true;
        Saves saves = application.getBean(Saves.class);
        Scenes scenes = application.getBean(Scenes.class);
        double ticks = properties.saves().autosaveInterval().toMillis()
                / 1e3
                * engine.context().time().frequency();
        // First, so that a recording's checksums are of the world as a tick's loads have left it
        engine.simulation()
                .observe(saves.observer(
                        path(properties.saves().autosave()).orElse(null), Math.max(1, Math.round(ticks))));
        engine.simulation().observe(new TickObserver() {
            @Override
            public void beforeStartUp() {
                properties.scenes().forEach(location -> scenes.spawn(resource(location, application)));
                path(properties.saves().load()).ifPresent(saves::load);
            }
        });
        Player player = application.getBeanProvider(Player.class).getIfAvailable();
        if (player != null) {
            player.open();
            saves.divert();
        }
        path(properties.replay().record()).ifPresent(this::record);
        // After the recorder, which so has the last tick even if the player ends the engine
        Optional.ofNullable(player).ifPresent(engine.simulation()::observe);
    }

    private void record(Path file) {
        FilesProperties.Replay replay = properties.replay();
        try {
            if (StringUtils.hasText(replay.play()) && Files.exists(file)) {
                Resource played = resource(replay.play(), application);
                MainspringProperties.require(
                        !played.isFile() || !Files.isSameFile(played.getFilePath(), file),
                        "replay.record",
                        file,
                        "names the file that is being played. Record to another");
            }
            recorder = new Recorder(
                    engine, application.getBean(Serialiser.class), file, replay.overwrite(), replay.checksumInterval());
            engine.simulation().observe(recorder);
        } catch (FileAlreadyExistsException e) {
            MainspringProperties.require(
                    false,
                    "replay.record",
                    file,
                    "names a file that exists. Name another, or set mainspring.replay.overwrite=true");
        } catch (IOException e) {
            MainspringProperties.require(false, "replay.record", file, "names a file that cannot be written: " + e);
        }
    }

    /** It stays running, so that a restart does not open them again. */
    @Override
    public void stop() {}

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return EngineLifecycle.PHASE - 1;
    }

    @Override
    public void close() {
        Optional.ofNullable(recorder).ifPresent(Recorder::close);
    }
}
