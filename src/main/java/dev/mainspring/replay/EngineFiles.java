package dev.mainspring.replay;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.Simulation;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.save.Autosave;
import dev.mainspring.scene.save.SaveCheck;
import dev.mainspring.scene.save.SaveFiles;
import dev.mainspring.scene.save.SaveQueue;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.core.io.Resource;

/** The plug-in that gives an engine its scenes, saves and recordings. It opens the files just before the start-up. */
@Internal
public final class EngineFiles implements TickListener, AutoCloseable {

    private final EngineRuntime engine;
    private final Serialiser serialiser;
    private final FileSettings settings;
    private final SaveFiles files;
    private final SaveQueue saves;
    private final Scenes scenes;
    private volatile @Nullable Player player;
    private volatile @Nullable RunRecorder recorder;

    public EngineFiles(EngineRuntime engine, Serialiser serialiser, FileSettings settings) {
        this.engine = engine;
        this.serialiser = serialiser;
        this.settings = settings;
        files = new SaveFiles(serialiser, engine);
        saves = new SaveQueue(files, engine);
        scenes = new Scenes(serialiser, engine);
    }

    public Scenes scenes() {
        return scenes;
    }

    public SaveQueue saves() {
        return saves;
    }

    /** Present from the start-up on, if a recording is to be played. */
    public Optional<Player> player() {
        return Optional.ofNullable(player);
    }

    /** Its listeners come after all beans, so that saves and checksums are of the world as those have left it. */
    @Override
    public void prepare() {
        Simulation simulation = engine.simulation();
        Optional<Autosave> autosave =
                Optional.ofNullable(settings.saves().autosave()).map(this::autosave);
        if (autosave.isPresent() || SaveCheck.anySystemSaves(engine.context())) {
            serialiser.codecs().catalog().scopes().prepare();
            SaveCheck.run(serialiser.codecs(), engine);
        }
        // First, so that autosaves and a recording's checksums are of the world as a tick's loads have left it
        simulation.listen(saves);
        autosave.ifPresent(simulation::listen);
        Optional.ofNullable(settings.replays().play()).ifPresent(this::play);
        // Read before the recording is created, so that a damaged save leaves no file behind
        Optional<Path> load = Optional.ofNullable(settings.saves().load());
        Player playing = player;
        Optional<SaveFiles.Loaded> resumed = (playing == null
                        ? autosave.map(own -> own.startFrom(load)).orElse(load)
                        : load.filter(file -> !playing.holdsSaves()))
                .map(file -> files.read(file, settings.replays().record() != null));
        Optional.ofNullable(settings.replays().record()).ifPresent(this::record);
        // After the recorder, whose header comes before the save that the run resumes from
        if (resumed.isPresent() || !settings.scenes().isEmpty()) {
            simulation.listen(new Opening(resumed.orElse(null)));
        }
        // After the recorder, which so has the last tick even if the player ends the engine
        player().ifPresent(simulation::listen);
    }

    private Autosave autosave(Path file) {
        double ticks =
                settings.saves().interval().toMillis() / 1e3 * engine.settings().frequency();
        return new Autosave(files, engine, file, Math.max(1, Math.round(ticks)));
    }

    private void play(Resource recording) {
        Player playing = new Player(
                engine,
                serialiser,
                saves,
                recording,
                settings.replays().verify(),
                settings.replays().isWatched());
        player = playing;
        playing.open();
        saves.playFrom(playing);
    }

    private void record(Path file) {
        FileSettings.Replays replays = settings.replays();
        try {
            Resource played = replays.play();
            if (played != null
                    && played.isFile()
                    && Files.exists(file)
                    && Files.isSameFile(played.getFilePath(), file)) {
                throw cannotRecord(file, "names the file that is being played. Record to another");
            }
            RunRecorder recording = new RunRecorder(engine, serialiser, file, replays, settings.room());
            recorder = recording;
            engine.simulation().listen(recording);
            saves.recordTo(recording);
        } catch (FileAlreadyExistsException e) {
            throw cannotRecord(file, "names a file that exists. Name another, or set mainspring.replay.overwrite=true");
        } catch (IOException e) {
            throw cannotRecord(file, "names a file that cannot be written: " + e);
        }
    }

    private RuntimeException cannotRecord(Path file, String problem) {
        String property = "mainspring.replay.record";
        return engine.settings().isRoom()
                ? new IllegalArgumentException("recordTo(" + file + ") " + problem)
                : new InvalidConfigurationPropertyValueException(property, file, property + " " + problem);
    }

    /** Waits for what is still being written. */
    @Override
    public void close() {
        player().ifPresent(Player::close);
        Optional.ofNullable(recorder).ifPresent(RunRecorder::close);
        files.close();
    }

    /** Spawns the scenes, and has a save replace the world as the start-up ends. */
    private final class Opening implements TickListener {

        private SaveFiles.@Nullable Loaded resumed;

        Opening(SaveFiles.@Nullable Loaded resumed) {
            this.resumed = resumed;
        }

        @Override
        public void beforeStartUp() {
            settings.scenes().forEach(scenes::spawn);
            Optional.ofNullable(resumed).ifPresent(saves::resume);
            resumed = null;
        }
    }
}
