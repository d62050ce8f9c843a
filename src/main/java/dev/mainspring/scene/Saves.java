package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.TickObserver;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.ReflectionUtils;

/**
 * Keeps the whole world in a file, and replaces it from one. Modules' fields are not part of it. For the thread that
 * owns the world.
 *
 * <p>Half a tick is no state to go on from. So when a system calls it during a tick or the start-up, the world is saved
 * or replaced as that ends.
 */
public final class Saves {
    private static final Logger log = LoggerFactory.getLogger(Saves.class);

    private final Serialiser serialiser;
    private final EngineRuntime engine;
    private final ArchetypeWorld world;
    private final Deque<Runnable> deferred = new ArrayDeque<>();

    /** One thread at the most, so that an older save never lands on a newer one. */
    private final ExecutorService writer = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "mainspring-saves"));

    private volatile CompletableFuture<?> lastWrite = CompletableFuture.completedFuture(null);
    private volatile @Nullable Scratch scratch;
    private boolean midway;

    @Internal
    public Saves(Serialiser serialiser, EngineRuntime engine) {
        this.serialiser = serialiser;
        this.engine = engine;
        world = engine.context().world();
    }

    /**
     * Writes the file, atomically, and waits until it is on the disk. During a tick, a failure to write is logged: use
     * {@link #saveInBackground} to hear of it.
     *
     * @throws IllegalStateException if a system has failed, or a field holds anything but plain data
     * @throws java.io.UncheckedIOException if it cannot be written, and then an earlier file is whole
     */
    public void save(Path file) {
        requireHealthy(file);
        if (midway) {
            CompletableFuture<Path> unused = saveInBackground(file);
            deferred.add(this::awaitWrites);
            return;
        }
        try {
            write(file).join();
        } catch (CompletionException e) {
            ReflectionUtils.rethrowRuntimeException(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Takes a snapshot, and writes it on another thread, where the future completes. A failure is also logged. */
    public CompletableFuture<Path> saveInBackground(Path file) {
        requireHealthy(file);
        CompletableFuture<Path> asked = new CompletableFuture<>();
        CompletableFuture<Path> written = asked.thenCompose(this::write).whenComplete((done, failure) -> {
            if (failure != null) {
                log.error("Saving to {} failed", file, failure.getCause());
            }
        });
        whenWhole(() -> asked.complete(file));
        return written;
    }

    /**
     * Replaces the world, and sends {@link dev.mainspring.engine.WorldLoaded}.
     *
     * @throws BadFileException at once, if any of the file cannot be loaded, and then the world is unchanged
     */
    public void load(Path file) {
        world.guard().write();
        awaitWrites();
        Scratch diversion = scratch;
        try (FileChannel channel = FileChannel.open(diversion == null ? file : diversion.toRead(file))) {
            BlockReader blocks = new BlockReader(channel, channel.size(), SaveHeader.FORMAT, file.toString());
            Snapshot snapshot = new SaveReader(serialiser, engine, blocks, file.toString()).read();
            whenWhole(() -> {
                if (engine.failure().isEmpty()) {
                    world.restore(snapshot);
                }
            });
        } catch (IOException e) {
            throw BadFileException.unreadable(file.toString(), e);
        }
    }

    private void whenWhole(Runnable action) {
        if (midway) {
            deferred.add(action);
        } else {
            action.run();
        }
    }

    private void requireHealthy(Path file) {
        engine.failure().ifPresent(failure -> {
            throw new IllegalStateException(
                    file + " was not written, since the world is halfway through a tick: " + failure.describe(),
                    failure.cause());
        });
        world.guard().read();
    }

    private CompletableFuture<Path> write(Path file) {
        requireHealthy(file);
        Snapshot snapshot = world.snapshot();
        Scratch diversion = scratch;
        Path target = diversion == null ? file : diversion.toWrite(file);
        CompletableFuture<Path> written = CompletableFuture.supplyAsync(
                () -> {
                    AtomicFile.write(
                            target,
                            (channel, draft) -> new SaveWriter(
                                            serialiser, new BlockWriter(channel, SaveHeader.FORMAT, file.toString()))
                                    .write(snapshot));
                    return file;
                },
                writer);
        lastWrite = written;
        return written;
    }

    private void awaitWrites() {
        lastWrite.handle((done, failure) -> true).join();
    }

    /** For playback: from now on saves go to a temporary folder, so that they replace none of the player's. */
    @Internal
    public void divert() {
        scratch = new Scratch();
    }

    /** Waits for what is still being written. */
    @Internal
    public void close() {
        awaitWrites();
        Optional.ofNullable(scratch).ifPresent(Scratch::delete);
    }

    /**
     * Tells it when the world is whole.
     *
     * @param autosave written each time that the tick's number is a multiple of {@code period}
     */
    @Internal
    public TickObserver observer(@Nullable Path autosave, long period) {
        return new TickObserver() {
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
                midway = true;
            }

            @Override
            public void afterTick(long number) {
                catchUp();
                if (autosave != null && number % period == 0 && lastWrite.isDone()) {
                    CompletableFuture<Path> unused = saveInBackground(autosave);
                }
            }

            /** After a failure, this fails the futures that were waiting for the tick's end. */
            @Override
            public void beforeShutDown() {
                catchUp();
            }
        };
    }

    private void catchUp() {
        midway = false;
        while (!deferred.isEmpty()) {
            deferred.remove().run();
        }
    }
}
