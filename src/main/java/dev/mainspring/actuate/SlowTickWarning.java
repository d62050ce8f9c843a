package dev.mainspring.actuate;

import dev.mainspring.engine.profile.SlowTick;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs slow ticks, at one rate for all the engines of a process. Any clock thread may call it, and none waits. */
final class SlowTickWarning {

    private record Warned(long at, long nanos, long count) {}

    private static final Logger log = LoggerFactory.getLogger(SlowTickWarning.class);
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(30);

    private final LongSupplier nanoTime;
    private final AtomicLong count = new AtomicLong();
    private final AtomicReference<Warned> last = new AtomicReference<>(new Warned(0, 0, 0));

    SlowTickWarning(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    long count() {
        return count.get();
    }

    void slowTick(Observed engine, long nanos, Supplier<SlowTick> detail) {
        // The first tick loads the systems' classes.
        if (engine.tick() == 1) {
            return;
        }
        long number = count.incrementAndGet();
        long now = nanoTime.getAsLong();
        Warned before = Objects.requireNonNull(last.get());
        // A tick twice as slow is news even in the quiet time, and that can happen only a few times over.
        if ((now - before.at >= QUIET_NANOS || nanos >= 2 * before.nanos)
                && last.compareAndSet(before, new Warned(now, nanos, number))) {
            SlowTick tick = detail.get();
            long others = number - before.count - 1;
            log.warn(
                    "Tick {}{} took {}, and its budget is {}: {} took {}{}{}",
                    tick.tick(),
                    engine.inRoom(),
                    Summary.time(nanos),
                    Summary.time(engine.profile().budgetNanos()),
                    tick.culprit(),
                    Summary.time(tick.culpritNanos()),
                    tick.gcCount() == 0 ? "" : ". Garbage collection stopped the tick for " + tick.gcMillis() + " ms",
                    others <= 0 ? "" : ". Other slow ticks since the last warning: " + others);
        }
    }
}
