package dev.mainspring.benchmarks.sprites;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** How both sides measure, and how they tell {@link Report}. */
final class Trial {

    static final boolean OFFSCREEN = Boolean.getBoolean("offscreen");
    static final long NANOS = (long) (Double.parseDouble(System.getProperty("seconds")) * 1e9);
    static final String PREFIX = "result\t";

    private Trial() {}

    /** The first kind runs twice, since its first turn also pays for linking and compiling. Its last report counts. */
    static void eachKindWarmed(Consumer<Crowd.Kind> measure) {
        measure.accept(Crowd.KINDS.get(0));
        Crowd.KINDS.forEach(measure);
    }

    /** The median of the nanoseconds that a frame reports, after a warm-up. */
    static double median(LongSupplier frame) {
        long[] samples = new long[1 << 16];
        int count = 0;
        for (int round = 0; round < 2; round++) {
            count = 0;
            for (long end = System.nanoTime() + NANOS / 2; System.nanoTime() < end && count < samples.length; ) {
                samples[count++] = frame.getAsLong();
            }
        }
        Arrays.sort(samples, 0, count);
        return samples[count / 2];
    }

    /** Frames a second after a warm-up, given a call that returns when the next frame is done. */
    static double rate(Runnable frame) {
        double rate = 0;
        for (long span : new long[] {NANOS / 2, NANOS * 2}) {
            frame.run();
            long start = System.nanoTime();
            int frames = 0;
            do {
                frame.run();
                frames++;
            } while (System.nanoTime() - start < span);
            rate = frames * 1e9 / (System.nanoTime() - start);
        }
        return rate;
    }

    /** The mean of all colour channels, by which the two sides' pictures are compared. */
    static double brightness(int[] pixels) {
        return Arrays.stream(pixels)
                .mapToDouble(pixel -> ((pixel & 255) + (pixel >> 8 & 255) + (pixel >> 16 & 255)) / 3.0)
                .average()
                .orElseThrow();
    }

    static void expect(long drawn, Crowd crowd) {
        if (drawn != crowd.count) {
            throw new IllegalStateException("A frame had " + drawn + " sprites, not " + crowd.count);
        }
    }

    static void report(String measure, Object kind, Object value) {
        System.out.println(PREFIX + measure + " " + kind + "\t" + value);
    }
}
