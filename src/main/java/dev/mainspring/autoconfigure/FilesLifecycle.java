package dev.mainspring.autoconfigure;

import dev.mainspring.codec.Codecs;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.TickObserver;
import dev.mainspring.replay.Player;
import dev.mainspring.replay.RunRecorder;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.save.Autosave;
import dev.mainspring.scene.save.SaveCheck;
import dev.mainspring.scene.save.SaveFiles;
import dev.mainspring.scene.save.SaveQueue;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.io.ApplicationResourceLoader;
import org.springframework.context.ApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;
import org.springframework.util.StringUtils;

/** Opens the files that the properties name and joins them to the engine, once that is wired and before its start-up. */
final class FilesLifecycle implements SmartLifecycle, AutoCloseable {
    private final EngineRuntime engine;
    private final FilesProperties properties;
    private final ApplicationContext application;
    private volatile @Nullable RunRecorder recorder;
    private volatile boolean running;

    FilesLifecycle(EngineRuntime engine, FilesProperties properties, ApplicationContext application) {
        this.engine = engine;
        this.properties = properties;
        this.application = application;
    }

    /** A location with no prefix is a path, as it is on any command line. So is one after file: that exists as written. */
    static Resource resource(String location, ApplicationContext application) {
        // As a URL, the name would end at a # and a % would begin an escape
        File literal = new File(location.replaceFirst("^file:", ""));
        return location.startsWith("file:") && literal.exists()
                ? new FileSystemResource(literal)
                : ApplicationResourceLoader.get(application.getClassLoader()).getResource(location);
    }

    private static Optional<Path> path(String property, @Nullable String value) {
        try {
            return Optional.ofNullable(value).filter(StringUtils::hasText).map(Path::of);
        } catch (InvalidPathException e) {
            MainspringProperties.require(false, property, value, "is not a path on this system: " + e.getReason());
            throw e;
        }
    }

    /** The observers are told in the order in which they are added. */
    @Override
    public void start() {
        running = true;
        SaveQueue saves = application.getBean(SaveQueue.class);
        Optional<Path> load = path("saves.load", properties.saves().load());
        Optional<Path> autosaveFile = path("saves.autosave", properties.saves().autosave());
        if (autosaveFile.isPresent() || SaveCheck.anySystemSaves(engine.context())) {
            Codecs codecs = application.getBean(Serialiser.class).codecs();
            codecs.catalog().scopes().prepare();
            SaveCheck.run(codecs, engine.context());
        }
        // First, so that autosaves and a recording's checksums are of the world as a tick's loads have left it
        engine.simulation().observe(saves);
        Optional<Autosave> autosave = autosaveFile.map(this::autosave);
        autosave.ifPresent(engine.simulation()::observe);
        Player player = application.getBeanProvider(Player.class).getIfAvailable();
        if (player != null) {
            player.open();
            saves.playFrom(player);
        }
        path("replay.record", properties.replay().record()).ifPresent(this::record);
        // After the recorder, whose header comes before the save that the run resumes from
        engine.simulation().observe(new TickObserver() {
            @Override
            public void beforeStartUp() {
                Scenes scenes = application.getBean(Scenes.class);
                properties.scenes().forEach(location -> scenes.spawn(resource(location, application)));
                if (player == null) {
                    autosave.map(own -> own.startFrom(load)).orElse(load).ifPresent(saves::resume);
                } else if (!player.holdsSaves()) {
                    load.ifPresent(saves::resume);
                }
            }
        });
        // After the recorder, which so has the last tick even if the player ends the engine
        Optional.ofNullable(player).ifPresent(engine.simulation()::observe);
    }

    private Autosave autosave(Path file) {
        double ticks = properties.saves().autosaveInterval().toMillis()
                / 1e3
                * engine.context().time().frequency();
        return new Autosave(application.getBean(SaveFiles.class), engine, file, Math.max(1, Math.round(ticks)));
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
            recorder = new RunRecorder(
                    engine, application.getBean(Serialiser.class), file, replay.overwrite(), replay.checksumInterval());
            engine.simulation().observe(recorder);
            application.getBean(SaveQueue.class).recordTo(recorder);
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
        Optional.ofNullable(recorder).ifPresent(RunRecorder::close);
    }
}
