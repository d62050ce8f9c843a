package dev.mainspring.demo;

import dev.mainspring.world.EntityComponent;

/** In world units a second. The trigonometry is strict, so that every JDK flies the same path. */
record Velocity(float x, float y) implements EntityComponent {

    static Velocity towards(double radians, float speed) {
        return new Velocity((float) StrictMath.cos(radians) * speed, (float) StrictMath.sin(radians) * speed);
    }

    static float length(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    float speed() {
        return length(x, y);
    }

    float heading() {
        return (float) StrictMath.atan2(y, x);
    }

    Velocity accelerated(float ax, float ay, float seconds) {
        return new Velocity(x + ax * seconds, y + ay * seconds);
    }

    /** Turned by at most so many radians towards a direction, and brought to a speed. */
    Velocity steered(float dx, float dy, float radians, float speed) {
        double wanted = dx == 0 && dy == 0 ? 0 : StrictMath.atan2(x * dy - y * dx, x * dx + y * dy);
        return towards(heading() + Math.max(-radians, Math.min(radians, wanted)), speed);
    }
}
