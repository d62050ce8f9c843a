package dev.mainspring.system;

import dev.mainspring.annotation.Internal;

/** Where one engine's simulation is in time, and the seed of its randomness. */
@Internal
public final class Time {

    private final double frequency;
    private long seed;
    private volatile long number;
    private double realElapsed;

    /** The tick as the running system sees it, and the number of ticks that it stands for. */
    Tick tick;

    long period = 1;

    /** Goes up as each tick begins and ends, and at a restore. */
    long moment;

    boolean inTick;

    /** How many ticks have begun in this engine. Unlike the tick's number, a restore does not change it. */
    long begun;

    public Time(double frequency, long seed) {
        this.frequency = frequency;
        this.seed = seed;
        tick = tick(0, 1, 0);
    }

    private Tick tick(long at, long ticks, double realDelta) {
        return new Tick(at, (float) (ticks / frequency), at / frequency, realDelta);
    }

    /** In hertz. */
    public double frequency() {
        return frequency;
    }

    public long seed() {
        return seed;
    }

    /** The number of the tick that is running, or that ran last. Any thread may ask. */
    public long number() {
        return number;
    }

    /** The number of ticks that the running system's turn stands for. */
    public long period() {
        return period;
    }

    public boolean isInTick() {
        return inTick;
    }

    public Tick begin(double realDelta) {
        long next = number + 1;
        number = next;
        begun++;
        realElapsed += realDelta;
        tick = tick(next, 1, realDelta);
        inTick = true;
        moment++;
        return tick;
    }

    public void end() {
        inTick = false;
        moment++;
    }

    public void restore(long tickNumber, long restoredSeed) {
        number = tickNumber;
        seed = restoredSeed;
        tick = tick(tickNumber, period, 0);
        moment++;
    }

    /** Lengthens the step for a system with {@code every}, and for what that runs. */
    void stretch(BoundSystem system) {
        period = combine(period, system.every);
        tick = tick(tick.number(), period, realElapsed - system.lastRealElapsed);
        system.lastRealElapsed = realElapsed;
    }

    void unstretch(Tick outer, long outerPeriod) {
        period = outerPeriod;
        tick = outer.number() == number ? outer : tick(number, period, 0);
    }

    /** How often something runs that needs two periods to coincide: their least common multiple. */
    static long combine(long outer, int every) {
        long divisor = outer;
        for (long rest = every; rest != 0; ) {
            long next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        return outer / divisor * every;
    }
}
