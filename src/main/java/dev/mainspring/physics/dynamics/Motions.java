package dev.mainspring.physics.dynamics;

import dev.mainspring.math.Angles;
import java.util.Arrays;

/** The moving bodies during a step, packed into arrays by {@link Body#slot}. Slot 0 never moves. */
final class Motions {

    /** The velocity, and how far the centre of mass has moved and turned in this step. */
    static final int VX = 0, VY = 1, SPIN = 2, DX = 3, DY = 4, TURN = 5, STRIDE = 6;

    /** What each sub-step adds to the velocity, and the share of it that damping leaves. */
    private static final int ADD_X = 0, ADD_Y = 1, ADD_SPIN = 2, KEEP = 3, KEEP_SPIN = 4;

    /** Contacts are solved as if a body turned only a little in a sub-step. */
    private static final float MAX_TURN = Angles.PI / 4;

    float[] state = new float[0];
    private float[] drive = new float[0];
    private int end;

    int slots() {
        return end / STRIDE;
    }

    /** Numbers the bodies, and uses up their forces and impulses. */
    void load(Bag<Body> moving, float gravityX, float gravityY, float subStep) {
        end = (moving.size() + 1) * STRIDE;
        if (state.length < end) {
            state = new float[2 * end];
            drive = new float[2 * end];
        }
        Arrays.fill(state, 0, end, 0);
        for (int i = 0; i < moving.size(); i++) {
            Body body = moving.get(i);
            body.slot = i + 1;
            int at = body.slot * STRIDE;
            boolean dynamic = body.isDynamic();
            float falling = dynamic ? body.gravityScale : 0;
            state[at + VX] = body.velocityX + body.inverseMass * body.impulseX;
            state[at + VY] = body.velocityY + body.inverseMass * body.impulseY;
            state[at + SPIN] = body.rotationFixed ? 0 : body.spin + body.inverseInertia * body.spinImpulse;
            drive[at + ADD_X] = subStep * (falling * gravityX + body.inverseMass * body.forceX);
            drive[at + ADD_Y] = subStep * (falling * gravityY + body.inverseMass * body.forceY);
            drive[at + ADD_SPIN] = subStep * body.inverseInertia * body.torque;
            drive[at + KEEP] = dynamic ? 1 / (1 + subStep * body.damping) : 1;
            drive[at + KEEP_SPIN] = dynamic ? 1 / (1 + subStep * body.spinDamping) : 1;
        }
    }

    void accelerate() {
        float[] s = state, d = drive;
        for (int at = STRIDE; at < end; at += STRIDE) {
            s[at + VX] = s[at + VX] * d[at + KEEP] + d[at + ADD_X];
            s[at + VY] = s[at + VY] * d[at + KEEP] + d[at + ADD_Y];
            s[at + SPIN] = s[at + SPIN] * d[at + KEEP_SPIN] + d[at + ADD_SPIN];
        }
    }

    void advance(float subStep) {
        float[] s = state;
        float maxSpin = MAX_TURN / subStep;
        for (int at = STRIDE; at < end; at += STRIDE) {
            if (Math.abs(s[at + SPIN]) > maxSpin) {
                s[at + SPIN] = Math.copySign(maxSpin, s[at + SPIN]);
            }
            s[at + DX] += subStep * s[at + VX];
            s[at + DY] += subStep * s[at + VY];
            s[at + TURN] += subStep * s[at + SPIN];
        }
    }

    float get(Body body, int field) {
        return state[body.slot * STRIDE + field];
    }

    /** Adds an impulse at the centre of mass, and an angular impulse. */
    void push(Body body, float impulseX, float impulseY, float spinImpulse) {
        int at = body.slot * STRIDE;
        state[at + VX] += body.inverseMass * impulseX;
        state[at + VY] += body.inverseMass * impulseY;
        state[at + SPIN] += body.inverseInertia * spinImpulse;
    }
}
