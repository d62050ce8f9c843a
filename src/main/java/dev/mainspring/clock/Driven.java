package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.Nullable;

/** What a clock drives. If its work throws, it has reported that, and a clock ticks it no more. */
@Internal
public interface Driven {

    /** Says which thread will call the rest from now on. Null means that none does. */
    void own(@Nullable Thread thread);

    /** Throws if its work has failed before. */
    void requireHealthy();

    void tick(double realDeltaSeconds);

    /** From any thread: whether {@link #betweenTicks} has anything to do. */
    boolean hasWork();

    void betweenTicks();

    /** Whether the calling thread is in the middle of work that the clock gave it, so that it must not wait for it. */
    boolean isInside();
}
