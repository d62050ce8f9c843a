package dev.mainspring.scene.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.exc.JacksonIOException;

/** Replaces a file so that, whatever happens, it is either the whole old one or the whole new one. */
public final class AtomicFile {
    public interface Content {
        /**
         * It may be called again, with another channel.
         *
         * @param channel also readable, and to be left open
         */
        void write(FileChannel channel) throws IOException;
    }

    private static final Logger log = LoggerFactory.getLogger(AtomicFile.class);
    private static final int DRAFT_ATTEMPTS = 5;

    /** The pause doubles each time, so these take about five seconds. */
    private static final int RENAME_ATTEMPTS = 10;

    private static final Duration FIRST_PAUSE = Duration.ofMillis(10);

    private AtomicFile() {}

    public static void write(Path file, Content content) {
        write(file, content, Disk.REAL);
    }

    static void write(Path file, Content content, Disk disk) {
        Interrupts.suspendedFor(() -> {
            try {
                replace(target(file), content, disk);
            } catch (IOException | JacksonIOException e) {
                IOException cause = e instanceof JacksonIOException wrapped ? wrapped.getCause() : (IOException) e;
                throw new UncheckedIOException(file + " was not written, and is as it was: " + cause, cause);
            }
        });
    }

    /** The file that a write replaces, with links followed, so that two paths of one file are equal. */
    public static Path target(Path file) {
        Path absolute = file.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException notThereYet) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : target(parent)
                            .resolve(Objects.requireNonNull(absolute.getFileName()))
                            .normalize();
        }
    }

    private static void replace(Path target, Content content, Disk disk) throws IOException {
        if (Files.isDirectory(target)) {
            throw new IOException("it is a directory");
        }
        Path directory = Files.createDirectories(Objects.requireNonNullElse(target.getParent(), target));
        Drafts drafts = new Drafts(directory, target);
        drafts.sweep();
        for (int attempt = 1; !tryDraft(drafts.next(), target, content, disk); attempt++) {
            if (attempt == DRAFT_ATTEMPTS) {
                throw new IOException("another process keeps deleting its drafts");
            }
        }
        // The new name is durable only once its directory is
        try {
            if (disk.isPosix(target)) {
                disk.syncDirectory(directory);
            }
        } catch (IOException e) {
            log.warn(
                    "{} was written, but its folder cannot be synced, so a power cut may bring back the earlier file: {}",
                    target,
                    e.toString());
        }
    }

    /** False if another process swept the draft away, just before it was locked or just after. */
    private static boolean tryDraft(Path draft, Path target, Content content, Disk disk) throws IOException {
        FileChannel channel = FileChannel.open(
                draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.READ);
        try {
            try (channel) {
                Drafts.claim(channel);
                if (disk.isPosix(target)) {
                    copyPermissions(target, draft);
                }
                content.write(channel);
                channel.force(true);
            }
            rename(draft, target, disk);
            return true;
        } catch (NoSuchFileException e) {
            if (Files.exists(draft)) {
                throw e;
            }
            return false;
        } finally {
            delete(draft);
        }
    }

    private static void copyPermissions(Path target, Path draft) {
        try {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        } catch (IOException | UnsupportedOperationException e) {
            log.trace("{} is new, or its file system has no permissions", target, e);
        }
    }

    /** On Windows, a virus scanner or an indexer that has either file open blocks the rename for a moment. */
    private static void rename(Path draft, Path target, Disk disk) throws IOException {
        for (int attempt = 0; ; attempt++) {
            try {
                disk.rename(draft, target);
                return;
            } catch (FileSystemException e) {
                if (e instanceof NoSuchFileException || disk.isPosix(target) || attempt + 1 == RENAME_ATTEMPTS) {
                    throw e;
                }
                disk.pause(FIRST_PAUSE.multipliedBy(1L << attempt));
            }
        }
    }

    /** It does not throw, which would hide how the write went. */
    private static void delete(Path draft) {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            log.warn("The draft {} cannot be deleted: {}", draft, e.toString());
        }
    }
}
