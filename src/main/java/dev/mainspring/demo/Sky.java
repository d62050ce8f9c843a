package dev.mainspring.demo;

import dev.mainspring.graphics.Transform;
import java.util.random.RandomGenerator;

/** The part of the world that the camera shows, centred on the origin, and the part of that where birds stay. */
final class Sky {

    static final float WIDTH = 1600;
    static final float HEIGHT = 900;
    static final float SIDE = 680;
    static final float FLOOR = -170;
    static final float CEILING = 330;

    private Sky() {}

    /** The way back to where birds stay, or 0 inside it. */
    static float backX(float x) {
        return Math.max(-SIDE, Math.min(SIDE, x)) - x;
    }

    static float backY(float y) {
        return Math.max(FLOOR, Math.min(CEILING, y)) - y;
    }

    /** A place just out of sight, at either side. */
    static Transform entrance(Transform from, RandomGenerator random) {
        float x = WIDTH / 2 + random.nextFloat(30, 90);
        return from.teleportTo(random.nextBoolean() ? x : -x, random.nextFloat(FLOOR, CEILING));
    }

    static boolean within(float reach, Transform a, Transform b) {
        return Velocity.length(a.x() - b.x(), a.y() - b.y()) < reach;
    }
}
