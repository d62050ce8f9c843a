package dev.mainspring.engine.profile;

import dev.mainspring.engine.profile.SlowTick.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.StampedLock;

/** Room for one {@link SlowTick}, used again and again. Readers never take the lock, so the writer never waits. */
final class TickImage {

    private static final int WORDS = 5;
    private static final int MAX_PARTS = 100;

    private final StampedLock lock = new StampedLock();
    private final Tally[] tallies;
    private final long[] parts;
    private long tick;
    private long epochMillis;
    private long latenessNanos;
    private long outsideNanos;
    private long gcCount;
    private long gcMillis;
    long nanos;

    /** In which it was taken. Negative while it is empty. */
    long epoch = -1;

    TickImage(Tally[] tallies) {
        this.tallies = tallies;
        parts = new long[tallies.length * WORDS];
    }

    /** Copies the tick that has just ended. */
    void take(TimingProbe from, long tickNanos) {
        long stamp = lock.writeLock();
        tick = from.tick;
        epoch = from.epoch;
        epochMillis = System.currentTimeMillis();
        nanos = tickNanos;
        latenessNanos = from.latenessNanos;
        outsideNanos = tickNanos - from.insideNanos;
        gcCount = from.pauses.count();
        gcMillis = gcCount == 0 ? 0 : from.pauses.millis();
        for (int i = 0, at = 0; i < tallies.length; i++, at += WORDS) {
            Tally tally = tallies[i];
            parts[at] = tally.span == from.span ? tally.spanCalls : 0;
            parts[at + 1] = tally.spanDepth;
            parts[at + 2] = tally.spanStart - from.spanStart;
            parts[at + 3] = tally.spanNanos;
            parts[at + 4] = tally.spanSelfNanos;
        }
        lock.unlockWrite(stamp);
    }

    /** Empty if it is older than the epoch, or is being replaced. */
    Optional<SlowTick> read(long oldestEpoch) {
        long stamp = lock.tryOptimisticRead();
        if (epoch < Math.max(0, oldestEpoch)) {
            return Optional.empty();
        }
        List<Part> ran = new ArrayList<>();
        String culprit = SlowTick.OUTSIDE_SYSTEMS;
        long culpritNanos = outsideNanos;
        for (int i = 0, at = 0; i < tallies.length; i++, at += WORDS) {
            if (parts[at] > 0) {
                String name = tallies[i].system.name();
                Part part = new Part(name, (int) parts[at + 1], parts[at], parts[at + 2], parts[at + 3], parts[at + 4]);
                ran.add(part);
                if (part.selfNanos() > culpritNanos) {
                    culprit = name;
                    culpritNanos = part.selfNanos();
                }
            }
        }
        List<Part> costliest = ran.stream()
                .sorted(Comparator.comparingLong(Part::nanos).reversed())
                .limit(MAX_PARTS)
                .sorted(Comparator.comparingLong(Part::startNanos).thenComparingInt(Part::depth))
                .toList();
        SlowTick copy = new SlowTick(
                tick, epochMillis, nanos, latenessNanos, gcCount, gcMillis, culprit, culpritNanos, costliest);
        return lock.validate(stamp) ? Optional.of(copy) : Optional.empty();
    }
}
