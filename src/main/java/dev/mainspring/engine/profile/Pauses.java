package dev.mainspring.engine.profile;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/** The garbage collections that have stopped the JVM since a mark. */
final class Pauses {

    /** ZGC and Shenandoah also count their concurrent cycles, which stop nobody. */
    private final GarbageCollectorMXBean[] collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
            .filter(collector -> !collector.getName().endsWith("Cycles"))
            .toArray(GarbageCollectorMXBean[]::new);

    private long markedCount;
    private long markedMillis;

    void mark() {
        long count = count();
        if (count != 0) {
            markedCount += count;
            markedMillis += millis();
        }
    }

    long count() {
        long count = -markedCount;
        for (GarbageCollectorMXBean collector : collectors) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    long millis() {
        long millis = -markedMillis;
        for (GarbageCollectorMXBean collector : collectors) {
            millis += collector.getCollectionTime();
        }
        return millis;
    }
}
