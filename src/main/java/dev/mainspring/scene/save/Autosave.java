package dev.mainspring.scene.save;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.plugin.TickListener;
import dev.mainspring.scene.file.AtomicFile;
import dev.mainspring.world.Snapshot;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Saves to one file at an interval and at an orderly exit, and keeps the file's previous content as a backup. */
public final class Autosave implements TickListener {
    private static final Logger log = LoggerFactory.getLogger(Autosave.class);

    private final SaveFiles files;
    private final EngineRuntime engine;
    private final Path file;
    private final long period;

    /** The last snapshot, until the writer takes it. A newer one empties this, so a slow disk builds up no backlog. */
    private AtomicReference<@Nullable Snapshot> waiting = new AtomicReference<>();

    /** Counted here, since a load sets the tick's number back. */
    private long ticks;

    /** False until the start-up has ended, and during a tick. */
    private boolean isWhole;

    /**
     * @param period the number of ticks from one save to the next
     */
    public Autosave(SaveFiles files, EngineRuntime engine, Path file, long period) {
        this.files = files;
        this.engine = engine;
        this.file = file;
        this.period = period;
    }

    /**
     * The save that the run starts from, if any. It throws if the file is there and cannot be loaded.
     *
     * @param load the save that the properties name, which goes before the autosave
     */
    public Optional<Path> startFrom(Optional<Path> load) {
        // A file that is there but cannot be reached does not count as missing
        boolean isMissing = Files.notExists(file);
        if (load.isEmpty() || AtomicFile.target(load.get()).equals(AtomicFile.target(file))) {
            log.info(isMissing ? "Starting anew, since there is no {} yet" : "Resuming from {}", file);
            return isMissing ? Optional.empty() : Optional.of(file);
        }
        if (!isMissing) {
            // Two autosaves from now, this game would be gone from the backup too
            SaveFiles.Loaded unused = files.read(file, false);
            log.warn(
                    "The run starts from {}, so the game in {} is kept as {}",
                    load.get(),
                    file,
                    copy(file, ".replaced"));
        }
        return load;
    }

    private static Path copy(Path source, String suffix) {
        Path copy = source.resolveSibling(source.getFileName() + suffix);
        AtomicFile.write(copy, channel -> Files.copy(source, Channels.newOutputStream(channel)));
        return copy;
    }

    @Override
    public void afterStartUp() {
        isWhole = true;
    }

    @Override
    public void beforeTick(long number) {
        isWhole = false;
    }

    @Override
    public void afterTick(long number) {
        isWhole = true;
        if (++ticks % period == 0) {
            save();
        }
    }

    @Override
    public void beforeShutDown() {
        if (isWhole && engine.failure().isEmpty()) {
            // The last regular autosave is to be the backup
            waiting = new AtomicReference<>();
            save();
            files.awaitWrites();
        }
    }

    private void save() {
        AtomicReference<@Nullable Snapshot> own;
        try {
            own = new AtomicReference<>(engine.context().world().snapshot());
        } catch (RuntimeException | OutOfMemoryError e) {
            report(e);
            return;
        }
        waiting.set(null);
        waiting = own;
        CompletableFuture<Path> unused = files.enqueue(file, target -> write(target, own.getAndSet(null)))
                .whenComplete((done, failure) ->
                        Optional.ofNullable(failure).map(Throwable::getCause).ifPresent(this::report));
    }

    private void report(Throwable failure) {
        log.error("The autosave to {} failed", file, failure);
    }

    private void write(Path target, @Nullable Snapshot snapshot) {
        if (snapshot == null) {
            return;
        }
        try {
            if (Files.exists(target)) {
                Path unused = copy(target, ".bak");
            }
        } catch (UncheckedIOException e) {
            log.error("The autosave {} has no new backup", file, e);
        }
        files.write(target, snapshot);
    }
}
