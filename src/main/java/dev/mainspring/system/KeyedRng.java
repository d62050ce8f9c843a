package dev.mainspring.system;

import dev.mainspring.world.snapshot.Checksum;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** SplitMix64 from a key. It derives every kind of number itself, because JDKs differ in how they do. */
final class KeyedRng implements Rng, LongConsumer {

    /** The key of a system's current run, which all its lanes share. */
    static final class Key implements Runnable {
        private final SystemContext context;
        private final long name;
        private final List<KeyedRng> users = new ArrayList<>();
        private long moment = -1;
        private int runs;
        private long value;

        Key(SystemContext context, String name) {
            this.context = context;
            this.name = Checksum.text(name);
        }

        KeyedRng newRng() {
            KeyedRng rng = new KeyedRng(this);
            users.add(rng);
            return rng;
        }

        /** Before each run. A system that runs twice in a tick gets new numbers the second time. */
        @Override
        public void run() {
            Time time = context.time();
            runs = moment == time.moment ? runs + 1 : 0;
            moment = time.moment;
            long run = time.inTick ? runs : ~runs;
            value = Checksum.mix(Checksum.mix(Checksum.mix(time.seed(), name), time.tick.number()), run);
            users.get(0).state = value;
        }
    }

    private final Key key;
    private long state;

    private KeyedRng(Key key) {
        this.key = key;
    }

    /** Before each row, with its entity's id. */
    @Override
    public void accept(long entity) {
        state = Checksum.mix(key.value, entity);
    }

    @Override
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        return Checksum.mix(0, state);
    }

    @Override
    public int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** Scales 63 random bits, which leaves a bias of under one part in two billion. */
    @Override
    public int nextInt(int origin, int bound) {
        requireRange(origin < bound);
        return origin + (int) Math.multiplyHigh(nextLong() >>> 1, ((long) bound - origin) << 1);
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        long last = bound - origin - 1;
        long mask = last == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(last);
        long offset;
        do {
            offset = nextLong() & mask;
        } while (Long.compareUnsigned(offset, last) > 0);
        return origin + offset;
    }

    @Override
    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    @Override
    public float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        float value = (float) nextDouble(origin, bound);
        return value < bound ? value : Math.nextDown(bound);
    }

    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    @Override
    public double nextDouble(double origin, double bound) {
        requireRange(origin < bound && Double.isFinite(bound - origin));
        double value = origin + nextDouble() * (bound - origin);
        return value < bound ? value : Math.nextDown(bound);
    }

    @Override
    public double nextExponential() {
        return -StrictMath.log(1 - nextDouble());
    }

    @Override
    public double nextGaussian() {
        return StrictMath.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        if (deviation < 0) {
            throw new IllegalArgumentException("The standard deviation must not be negative");
        }
        return mean + deviation * nextGaussian();
    }

    private static void requireRange(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException(
                    "The bound must be finite, and greater than the origin (0 if not given)");
        }
    }
}
