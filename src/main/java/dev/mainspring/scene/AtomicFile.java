package dev.mainspring.scene;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.regex.Pattern;
import tools.jackson.core.exc.JacksonIOException;

/** Replaces a file so that, whatever happens, it is either the whole old one or the whole new one. */
final class AtomicFile {
    interface Content {
        /**
         * @param draft the file behind the channel
         */
        void write(FileChannel channel, Path draft) throws IOException;
    }

    private static final String SUFFIX = ".part";

    private AtomicFile() {}

    static void write(Path file, Content content) {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.isDirectory(target)) {
                throw new IOException("it is a directory");
            }
            replace(target, content);
        } catch (IOException | JacksonIOException e) {
            IOException cause = e instanceof JacksonIOException wrapped ? wrapped.getCause() : (IOException) e;
            throw new UncheckedIOException(file + " was not written, and is as it was: " + cause, cause);
        }
    }

    @SuppressWarnings("deprecation") // Thread.threadId() came with Java 19
    private static void replace(Path target, Content content) throws IOException {
        Path directory = Files.createDirectories(Objects.requireNonNull(target.getParent()));
        String prefix = "." + target.getFileName() + ".";
        sweep(directory, prefix);
        Path draft = directory.resolve(prefix + ProcessHandle.current().pid() + "-"
                + Thread.currentThread().getId() + SUFFIX);
        boolean isPosix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
        try {
            Files.deleteIfExists(draft);
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (isPosix && Files.exists(target)) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                content.write(channel, draft);
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        // The new name is durable only once its directory is. Windows cannot open one.
        if (isPosix) {
            try (FileChannel channel = FileChannel.open(directory)) {
                channel.force(true);
            }
        }
    }

    /** Deletes the drafts of processes that were killed as they wrote. */
    private static void sweep(Path directory, String prefix) throws IOException {
        var drafts = Pattern.compile(Pattern.quote(prefix) + "(\\d{1,18})-\\d+\\" + SUFFIX);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
            for (Path file : files) {
                var name = drafts.matcher(String.valueOf(file.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }
}
