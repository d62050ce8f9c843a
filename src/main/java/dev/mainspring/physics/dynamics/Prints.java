package dev.mainspring.physics.dynamics;

/**
 * Fingerprints, by which a sleeping body knows that nothing about it has changed. They depend on values alone, so a
 * restored world wakes exactly the bodies that the original does.
 */
final class Prints {

    private Prints() {}

    static long mix(long print, long value) {
        long mixed = (print ^ value) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    /** Adding 0 turns -0 into 0. */
    static long mix(long print, float first, float second) {
        return mix(
                print,
                (long) Float.floatToRawIntBits(first + 0f) << 32
                        ^ Integer.toUnsignedLong(Float.floatToRawIntBits(second + 0f)));
    }
}
