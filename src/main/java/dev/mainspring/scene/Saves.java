package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import dev.mainspring.scene.save.SaveQueue;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/**
 * Keeps the whole world in a file, and replaces it from one. A module's fields are part of it only if the module is {@code Stateful}. For the thread that
 * owns the world.
 *
 * <p>Half a tick is no state to go on from. So when a system calls it during a tick or the start-up, the world is saved
 * or replaced as that ends. A {@code RENDER} system's load happens after its frame. Calls always act in their order.
 */
public final class Saves {
    private final SaveQueue queue;

    @Internal
    public Saves(SaveQueue queue) {
        this.queue = queue;
    }

    /**
     * Writes the file, atomically, and waits until it is on the disk. During a tick, a failure to write is logged: use
     * {@link #saveInBackground} to hear of it.
     *
     * @throws IllegalStateException if a system has failed, a field holds anything but plain data, or the file could not
     *     be loaded again
     * @throws java.io.UncheckedIOException if it cannot be written, and then an earlier file is whole
     */
    public void save(Path file) {
        queue.save(file);
    }

    /** Takes a snapshot, and writes it on another thread, where the future completes. A failure is also logged. */
    public CompletableFuture<Path> saveInBackground(Path file) {
        return queue.saveInBackground(file);
    }

    /**
     * Replaces the world, and sends {@link dev.mainspring.engine.WorldLoaded}.
     *
     * @throws BadFileException at once, if any of the file cannot be loaded, and then the world is unchanged
     */
    public void load(Path file) {
        queue.load(file);
    }
}
