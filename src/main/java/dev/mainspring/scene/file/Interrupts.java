package dev.mainspring.scene.file;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file channel closes itself if its thread's interrupt flag is set, and a system may leave that flag set. */
public final class Interrupts {

    private Interrupts() {}

    /** Clears the flag for the time of the work, and then sets it again. */
    public static <T extends @Nullable Object> T suspended(Supplier<T> work) {
        boolean wasSet = Thread.interrupted();
        try {
            return work.get();
        } finally {
            if (wasSet) {
                Thread.currentThread().interrupt();
            }
        }
    }

    public static void suspendedFor(Runnable work) {
        boolean unused = suspended(() -> {
            work.run();
            return true;
        });
    }
}
