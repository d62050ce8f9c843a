package dev.mainspring.math;

/**
 * Trigonometry in radians that gives the same bits on every JDK and processor, which {@link Math#sin} does not. It is
 * as exact as a float allows for angles up to a million, faster than {@link StrictMath}, and allocates nothing.
 */
public final class Angles {

    /** Half a turn. */
    public static final float PI = (float) Math.PI;

    private Angles() {}

    public static float sin(float radians) {
        return sine(radians, 0);
    }

    public static float cos(float radians) {
        return sine(radians, 1);
    }

    /** The same direction, as an angle from -π to π. */
    public static float wrap(float radians) {
        return Math.abs(radians) <= PI ? radians : (float) (radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI)));
    }

    /** The sine of an angle plus some quarter turns, from the Taylor series around the nearest quarter turn. */
    private static float sine(double radians, int quarterTurns) {
        double nearest = Math.rint(radians * (2 / Math.PI));
        double x = radians - nearest * (Math.PI / 2);
        double xx = x * x;
        long quadrant = (long) nearest + quarterTurns;
        double value = (quadrant & 1) == 0
                ? x + x * xx * (-1 / 6.0 + xx * (1 / 120.0 + xx * (-1 / 5040.0 + xx * (1 / 362880.0))))
                : 1 + xx * (-0.5 + xx * (1 / 24.0 + xx * (-1 / 720.0 + xx * (1 / 40320.0 + xx * (-1 / 3628800.0)))));
        return (float) ((quadrant & 2) == 0 ? value : -value);
    }
}
