package dev.mainspring.engine.profile;

import dev.mainspring.annotation.Internal;
import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * How to profile one engine.
 *
 * @param window of simulated time. Percentiles cover between half of it and all of it
 */
@Internal
public record ProfileSettings(Duration window, Listener listener, LongSupplier nanoTime) {

    /** Told on the clock thread, so it must be quick. */
    public interface Listener {

        /**
         * @param detail builds the tick's story, during this call only
         */
        default void ticked(long nanos, long latenessNanos, Supplier<SlowTick> detail) {}

        default void rendered(long nanos) {}
    }
}
