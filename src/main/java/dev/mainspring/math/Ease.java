package dev.mainspring.math;

/**
 * Curves that turn the fraction of the time that has passed into the fraction of the way that is covered. {@code IN}
 * starts slowly, {@code OUT} ends slowly, and {@code IN_OUT} does both. {@code BACK} and {@code ELASTIC} overshoot.
 */
public enum Ease {
    LINEAR,
    IN_QUAD,
    OUT_QUAD,
    IN_OUT_QUAD,
    IN_CUBIC,
    OUT_CUBIC,
    IN_OUT_CUBIC,
    IN_SINE,
    OUT_SINE,
    IN_OUT_SINE,
    IN_BACK,
    OUT_BACK,
    IN_OUT_BACK,
    IN_ELASTIC,
    OUT_ELASTIC,
    IN_OUT_ELASTIC,
    IN_BOUNCE,
    OUT_BOUNCE,
    IN_OUT_BOUNCE;

    /** Exactly 0 up to a time of 0, and exactly 1 from a time of 1. */
    @SuppressWarnings("EnumOrdinal")
    public float apply(float time) {
        if (time <= 0 || time >= 1) {
            return time <= 0 ? 0 : 1;
        }
        // After LINEAR the constants come in threes, and the second and third are mirror images of the first
        return switch (ordinal() % 3) {
            case 1 -> easeIn(time);
            case 2 -> 1 - easeIn(1 - time);
            default -> time < 0.5f ? easeIn(2 * time) / 2 : 1 - easeIn(2 - 2 * time) / 2;
        };
    }

    /** The value that far along the way from one number to another. */
    public float between(float from, float to, float time) {
        float fraction = apply(time);
        return from * (1 - fraction) + to * fraction;
    }

    private float easeIn(float t) {
        return switch (this) {
            case LINEAR -> t;
            case IN_QUAD, OUT_QUAD, IN_OUT_QUAD -> t * t;
            case IN_CUBIC, OUT_CUBIC, IN_OUT_CUBIC -> t * t * t;
            case IN_SINE, OUT_SINE, IN_OUT_SINE -> 1 - Angles.cos(t * Angles.PI / 2);
            case IN_BACK, OUT_BACK, IN_OUT_BACK -> t * t * (t + 1.70158f * (t - 1)); // overshoots by a tenth
            case IN_ELASTIC, OUT_ELASTIC, IN_OUT_ELASTIC ->
                t * t * t * t * t * t * Angles.cos((1 - t) * 6.5f * Angles.PI);
            case IN_BOUNCE, OUT_BOUNCE, IN_OUT_BOUNCE -> bounce(1 - t);
        };
    }

    /** The height of a ball that is dropped from 1 and bounces three times, each time with half the speed. */
    private static float bounce(float t) {
        float fromTop = t * 2.75f;
        float halfFlight = 1;
        while (fromTop > halfFlight && halfFlight > 0.125f) {
            fromTop -= 1.5f * halfFlight;
            halfFlight /= 2;
        }
        return halfFlight * halfFlight - fromTop * fromTop;
    }
}
