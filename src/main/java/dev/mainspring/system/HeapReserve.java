package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Memory that the process sets aside, and gives up when the heap is full. Without it an engine could not report which
 * system failed, nor shut down, since both allocate.
 */
@Internal
public final class HeapReserve {

    private static final long MEGABYTE = 1 << 20;

    /** At least two of the garbage collector's regions, which is the unit in which it can use freed memory. */
    private static final int BYTES = (int)
            Math.min(64 * MEGABYTE, Math.max(4 * MEGABYTE, Runtime.getRuntime().maxMemory() / 1024));

    /** Looked up now, because a class's first use allocates. */
    private static final Class<?> HEAP_IS_FULL = OutOfMemoryError.class;

    private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();

    private HeapReserve() {}

    /** Sets the memory aside, unless it is already. */
    public static void fill() {
        if (RESERVE.get() == null) {
            try {
                RESERVE.set(new byte[BYTES]);
            } catch (OutOfMemoryError tight) {
                // An engine that fits without the reserve may still run. The next call tries again
            }
        }
    }

    /** Frees the memory if this is an {@link OutOfMemoryError}. Call it before anything that allocates. */
    public static void releaseFor(Throwable thrown) {
        if (HEAP_IS_FULL.isInstance(thrown)) {
            RESERVE.set(null);
        }
    }
}
