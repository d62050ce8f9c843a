package dev.mainspring.scene.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The steps of replacing a file that differ between platforms and file systems. */
interface Disk {
    Disk REAL = new Disk() {};

    default void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    /** False on Windows, where a directory cannot be synced and an open file may block a rename. */
    default boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    default void syncDirectory(Path directory) throws IOException {
        try (FileChannel channel = FileChannel.open(directory)) {
            channel.force(true);
        }
    }

    default void pause(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }
}
