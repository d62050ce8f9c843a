package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;

/** A scene, save or recording cannot be loaded. The message gives the file, the place and the cause. */
public final class BadFileException extends IllegalArgumentException {
    @Internal
    public BadFileException(String place, String problem) {
        super(place + ": " + problem);
    }

    @Internal
    public BadFileException(String place, String problem, Throwable cause) {
        super(place + ": " + problem, cause);
    }

    /** Repeats a refusal that a recording holds. */
    @Internal
    public BadFileException(String message) {
        super(message);
    }

    @Internal
    public static BadFileException unreadable(String file, IOException cause) {
        boolean absent = cause instanceof NoSuchFileException || cause instanceof FileNotFoundException;
        return new BadFileException(file, absent ? "there is no such file" : "it cannot be read: " + cause, cause);
    }

    /** Refuses a format's version unless this release knows it. */
    @Internal
    public static void requireVersion(String place, long version, int newest) {
        if (version < 1 || version > newest) {
            throw new BadFileException(
                    place,
                    "it has format version %d, and this release reads up to version %d. Open it with a newer release"
                            .formatted(version, newest));
        }
    }
}
