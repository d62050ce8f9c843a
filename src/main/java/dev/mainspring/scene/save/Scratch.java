package dev.mainspring.scene.save;

import dev.mainspring.scene.file.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** A temporary folder that takes the saves of a playback, and gives them back when they are loaded. */
final class Scratch {
    private final Map<Path, Path> diverted = new HashMap<>();
    private final Path folder;

    Scratch() {
        try {
            folder = Files.createTempDirectory("mainspring-playback");
        } catch (IOException e) {
            throw new UncheckedIOException("A playback needs a temporary folder for its saves", e);
        }
    }

    Path toWrite(Path file) {
        return diverted.computeIfAbsent(AtomicFile.target(file), key -> folder.resolve("save-" + diverted.size()));
    }

    Path toRead(Path file) {
        return diverted.getOrDefault(AtomicFile.target(file), file);
    }

    void delete() {
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
