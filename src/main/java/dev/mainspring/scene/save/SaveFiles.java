package dev.mainspring.scene.save;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.AtomicFile;
import dev.mainspring.scene.file.BlockReader;
import dev.mainspring.scene.file.BlockWriter;
import dev.mainspring.scene.file.Interrupts;
import dev.mainspring.world.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes snapshots to files, one at a time on a thread of its own, and reads them back. */
public final class SaveFiles implements AutoCloseable {

    /**
     * @param bytes the whole file, if a recording needs it
     */
    @SuppressWarnings("ArrayRecordComponent") // never changed, and never compared
    public record Loaded(Snapshot snapshot, byte[] bytes) {}

    private final Serialiser serialiser;
    private final EngineRuntime engine;

    /** One thread at the most, so that an older save never lands on a newer one. */
    private final ExecutorService writer = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> new Thread(work, "mainspring-saves"));

    private volatile CompletableFuture<?> lastWrite = CompletableFuture.completedFuture(null);
    private volatile @Nullable Scratch scratch;

    public SaveFiles(Serialiser serialiser, EngineRuntime engine) {
        this.serialiser = serialiser;
        this.engine = engine;
    }

    /** For playback: from now on saves go to a temporary folder, so that they replace none of the player's. */
    public void divert() {
        scratch = new Scratch();
    }

    /**
     * Runs the work after all earlier writes.
     *
     * @param work takes the path to write to in the file's place
     */
    CompletableFuture<Path> enqueue(Path file, Consumer<Path> work) {
        Scratch diversion = scratch;
        Path target = diversion == null ? file : diversion.toWrite(file);
        CompletableFuture<Path> written = CompletableFuture.supplyAsync(
                () -> {
                    work.accept(target);
                    return file;
                },
                writer);
        lastWrite = written;
        return written;
    }

    /** On the writer's thread. */
    void write(Path target, Snapshot snapshot) {
        AtomicFile.write(target, channel -> {
            BlockWriter blocks =
                    new BlockWriter(Channels.newOutputStream(channel), SaveHeader.FORMAT, target.toString());
            new SaveWriter(
                            serialiser,
                            engine.context().world().linker().code(),
                            engine.simulation().modules(),
                            blocks,
                            target.toString())
                    .write(snapshot);
        });
    }

    void awaitWrites() {
        lastWrite.handle((done, failure) -> true).join();
    }

    /** For the world's owner. It waits for what is still being written. */
    public Loaded read(Path file, boolean keepBytes) {
        awaitWrites();
        Scratch diversion = scratch;
        Path source = diversion == null ? file : diversion.toRead(file);
        return Interrupts.suspended(() -> {
            if (Files.isDirectory(source)) {
                throw new BadFileException(file.toString(), "it is a directory, not a save");
            }
            try (FileChannel channel = FileChannel.open(source)) {
                Snapshot snapshot = read(Channels.newInputStream(channel), channel.size(), file.toString());
                return new Loaded(
                        snapshot,
                        keepBytes ? Channels.newInputStream(channel.position(0)).readAllBytes() : new byte[0]);
            } catch (IOException e) {
                throw BadFileException.unreadable(file.toString(), e);
            }
        });
    }

    Loaded read(byte[] save, String name) {
        return new Loaded(Interrupts.suspended(() -> read(new ByteArrayInputStream(save), save.length, name)), save);
    }

    private Snapshot read(InputStream bytes, long size, String name) {
        return new SaveReader(serialiser, engine, new BlockReader(bytes, size, SaveHeader.FORMAT, name), name).read();
    }

    /** Waits for what is still being written. */
    @Override
    public void close() {
        awaitWrites();
        Optional.ofNullable(scratch).ifPresent(Scratch::delete);
    }
}
