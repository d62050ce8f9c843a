package dev.mainspring.scene.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The files that are written beside a target and then renamed over it. Several processes may share a folder, and in
 * containers they may share a process id too. So a draft has a random name, and its writer holds a lock on it, which the
 * operating system releases if the writer dies.
 */
final class Drafts {
    private static final Logger log = LoggerFactory.getLogger(Drafts.class);
    private static final String SUFFIX = ".part";

    /** Marks this process's drafts. It must not open them to test their locks: on POSIX that would release them. */
    private static final String OWNER = UUID.randomUUID().toString().replace("-", "");

    private static final AtomicLong COUNT = new AtomicLong();

    /** A byte beyond any content, since on Windows a lock keeps readers out. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** So that a draft's name fits the file system's limit whenever the target's does. */
    private static final int NAME_CODE_POINTS = 48;

    /** Where the file system has no locks, a draft counts as abandoned at this age. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    private final Path directory;
    private final String prefix;

    Drafts(Path directory, Path target) {
        this.directory = directory;
        int[] name = String.valueOf(target.getFileName())
                .codePoints()
                .limit(NAME_CODE_POINTS)
                .toArray();
        prefix = "." + new String(name, 0, name.length) + ".";
    }

    Path next() {
        return directory.resolve(prefix + OWNER + "-" + COUNT.incrementAndGet() + SUFFIX);
    }

    /** Until the channel closes. */
    static void claim(FileChannel draft) {
        try {
            FileLock unused = draft.tryLock(LOCKED_BYTE, 1, false);
        } catch (IOException | UnsupportedOperationException | OverlappingFileLockException e) {
            log.debug("A draft cannot be locked", e);
        }
    }

    /** Deletes the drafts of processes that were killed as they wrote. A failure here does not stop the save. */
    void sweep() {
        Pattern names =
                Pattern.compile(Pattern.quote(prefix) + "(?!" + OWNER + ")[0-9a-f]+-\\d+" + Pattern.quote(SUFFIX));
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(
                directory,
                file -> names.matcher(String.valueOf(file.getFileName())).matches())) {
            drafts.forEach(Drafts::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException e) {
            log.debug("{} cannot be searched for drafts", directory, e);
        }
    }

    private static void deleteIfAbandoned(Path draft) {
        try {
            if (isAbandoned(draft)) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            log.debug("The draft {} cannot be deleted", draft, e);
        }
    }

    private static boolean isAbandoned(Path draft) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.READ)) {
            return channel.tryLock(LOCKED_BYTE, 1, true) != null;
        } catch (IOException | UnsupportedOperationException | OverlappingFileLockException e) {
            return Files.getLastModifiedTime(draft)
                    .toInstant()
                    .isBefore(Instant.now().minus(ABANDONED));
        }
    }
}
