package dev.mainspring.scene.save;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.file.AtomicFile;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.ReflectionUtils;

/** Carries out the calls of {@code Saves} in their order, each at a moment when the world is whole. */
public final class SaveQueue implements TickListener {
    private static final Logger log = LoggerFactory.getLogger(SaveQueue.class);

    private final SaveFiles files;
    private final EngineRuntime engine;
    private final ArchetypeWorld world;
    private final Deque<Runnable> deferred = new ArrayDeque<>();

    /** The deferred saves, by the file that each will replace. */
    private final Map<Path, CompletableFuture<Path>> unwritten = new HashMap<>();

    private volatile @Nullable LoadJournal journal;
    private volatile LoadJournal.@Nullable Playback playback;

    /** Whether a tick or the start-up is running. */
    private boolean midway;

    public SaveQueue(SaveFiles files, EngineRuntime engine) {
        this.files = files;
        this.engine = engine;
        world = engine.context().world();
    }

    public void recordTo(LoadJournal recording) {
        journal = recording;
    }

    public void playFrom(LoadJournal.Playback recording) {
        playback = recording;
        files.divert();
    }

    public void save(Path file) {
        requireHealthy(engine, file);
        if (engine.isRepeating()) {
            return;
        }
        if (mustDefer()) {
            CompletableFuture<Path> unused = saveInBackground(file);
            deferred.add(files::awaitWrites);
            return;
        }
        try {
            write(file).join();
        } catch (CompletionException e) {
            ReflectionUtils.rethrowRuntimeException(Objects.requireNonNull(e.getCause()));
        }
    }

    public CompletableFuture<Path> saveInBackground(Path file) {
        requireHealthy(engine, file);
        if (engine.isRepeating()) {
            return CompletableFuture.completedFuture(file);
        }
        CompletableFuture<Path> asked = new CompletableFuture<>();
        CompletableFuture<Path> written = asked.thenCompose(this::write).whenComplete((done, failure) -> {
            if (failure != null) {
                log.error("Saving to {} failed", file, failure.getCause());
            }
        });
        if (mustDefer()) {
            unwritten.put(AtomicFile.target(file), written);
            deferred.add(() -> asked.complete(file));
        } else {
            asked.complete(file);
        }
        return written.copy();
    }

    public void load(Path file) {
        world.guard().read();
        if (engine.isRepeating()) {
            throw new IllegalStateException("A rollback cannot repeat the tick that loaded " + file
                    + ". Forget the earlier snapshots at WorldLoaded");
        }
        boolean inFrame = world.guard().isReadOnly();
        LoadJournal.Playback playing = playback;
        if (inFrame && playing != null && playing.isPlaying()) {
            // Frames fall differently in each run, so the recording says after which tick this load happened
            return;
        }
        boolean inTick = midway;
        CompletableFuture<Path> earlier = mustDefer() ? unwritten.get(AtomicFile.target(file)) : null;
        if (earlier != null) {
            deferred.add(() -> loadAfter(earlier, file, inTick));
            return;
        }
        SaveFiles.Loaded save = inTick ? readInTick(file) : files.read(file, journal != null);
        if (inTick || inFrame) {
            deferred.add(() -> restore(save, inTick));
        } else {
            restore(save, false);
        }
        if (inFrame) {
            engine.post(this::catchUp);
        }
    }

    private SaveFiles.Loaded readInTick(Path file) {
        LoadJournal recording = journal;
        LoadJournal.Playback playing = playback;
        try {
            byte[] recorded = playing == null ? null : playing.nextLoad();
            SaveFiles.Loaded save = recorded == null
                    ? files.read(file, recording != null)
                    : files.read(recorded, "the recording's copy of " + file);
            if (recording != null) {
                recording.loaded(save.bytes());
            }
            return save;
        } catch (BadFileException e) {
            if (recording != null) {
                recording.refused(e);
            }
            throw e;
        }
    }

    /** The caller has returned long ago, so a failure can only be logged. */
    private void loadAfter(CompletableFuture<Path> save, Path file, boolean inTick) {
        try {
            save.join();
            restore(files.read(file, journal != null), inTick);
        } catch (CompletionException e) {
            log.error("{} was not loaded, since saving to it had just failed", file);
        } catch (BadFileException e) {
            log.error("{} was saved, but not loaded again", file, e);
        }
    }

    /** For a playback, before the start-up or between two ticks. */
    public void restore(byte[] save, String name) {
        if (midway) {
            resume(files.read(save, name));
        } else {
            restore(files.read(save, name), false);
        }
    }

    /** Before the start-up: has the save replace the world as that ends. */
    public void resume(SaveFiles.Loaded save) {
        Optional.ofNullable(journal).ifPresent(recording -> recording.restored(save.bytes()));
        deferred.add(() -> restore(save, true));
    }

    /**
     * @param isRecorded whether a playback gets here without a further entry
     */
    private void restore(SaveFiles.Loaded save, boolean isRecorded) {
        if (engine.failure().isEmpty()) {
            world.restore(save.snapshot());
            LoadJournal recording = journal;
            if (recording != null && !isRecorded) {
                recording.restored(save.bytes());
            }
        }
    }

    /** Between ticks and frames, it first carries out what a frame has left. */
    private boolean mustDefer() {
        if (!midway && !world.guard().isReadOnly()) {
            catchUp();
        }
        return midway || !deferred.isEmpty();
    }

    /** Throws if a system has failed, since a file of that world would hold half a tick. */
    public static void requireHealthy(EngineRuntime engine, Path file) {
        engine.failure().ifPresent(failure -> {
            throw new IllegalStateException(
                    file + " was not written, since the world is halfway through a tick: " + failure.describe(),
                    failure.cause());
        });
        engine.context().world().guard().read();
    }

    private CompletableFuture<Path> write(Path file) {
        requireHealthy(engine, file);
        Snapshot snapshot = world.snapshot();
        return files.enqueue(file, target -> files.write(target, snapshot));
    }

    @Override
    public void beforeStartUp() {
        midway = true;
    }

    @Override
    public void afterStartUp() {
        catchUp();
    }

    @Override
    public void beforeTick(long number) {
        catchUp();
        midway = true;
    }

    @Override
    public void afterTick(long number) {
        catchUp();
    }

    /** After a failure, this fails the futures that were waiting for the tick's end. */
    @Override
    public void beforeShutDown() {
        catchUp();
    }

    private void catchUp() {
        midway = false;
        while (!deferred.isEmpty()) {
            deferred.remove().run();
        }
        unwritten.clear();
    }
}
