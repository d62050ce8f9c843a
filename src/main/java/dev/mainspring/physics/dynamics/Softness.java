package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;

/** Turns a constraint into a damped spring that is stable at any stiffness, since it is integrated implicitly. */
final class Softness {

    /** Makes a constraint stop all relative motion, and correct no error. It is never tuned. */
    static final Softness RIGID = new Softness();

    /** The share of the error to correct in a second. */
    float rate;

    /** The share of the rigid impulse to apply. */
    float firmness = 1;

    /** The share of the accumulated impulse to let go. */
    float give;

    void tune(float frequency, float dampingRatio, float subStep) {
        float omega = 2 * Angles.PI * frequency;
        float drag = 2 * dampingRatio + subStep * omega;
        rate = omega / drag;
        give = 1 / (1 + subStep * omega * drag);
        firmness = 1 - give;
    }
}
