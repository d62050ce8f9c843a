package dev.mainspring.actuate;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;

/** A count summed over engines, which does not fall when one of them ends. */
final class Total {

    private final Map<Observed, LongSupplier> live = new HashMap<>();
    private long retired;

    synchronized void add(Observed engine, LongSupplier count) {
        live.put(engine, count);
    }

    synchronized void retire(Observed engine) {
        LongSupplier count = live.remove(engine);
        retired += count == null ? 0 : count.getAsLong();
    }

    synchronized long sum() {
        return retired
                + live.values().stream().mapToLong(LongSupplier::getAsLong).sum();
    }
}
