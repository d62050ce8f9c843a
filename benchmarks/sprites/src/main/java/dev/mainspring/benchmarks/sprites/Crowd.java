package dev.mainspring.benchmarks.sprites;

import java.util.List;
import java.util.Random;

/** What both sides draw: tinted, moving sprites of one texture, all in view. */
final class Crowd {

    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final float SIZE = 12;
    static final float STEP = 1 / 60f;
    static final String TEXTURE = "target/sprite.png";

    record Kind(int count, boolean rotated) {

        @Override
        public String toString() {
            return count / 1000 + "k " + (rotated ? "rotated" : "upright");
        }
    }

    static final List<Kind> KINDS =
            List.of(new Kind(10_000, false), new Kind(10_000, true), new Kind(100_000, false), new Kind(100_000, true));

    final int count;
    final float[] x;
    final float[] y;
    final float[] dx;
    final float[] dy;
    final float[] angle;
    final int[] rgb;

    Crowd(Kind kind) {
        count = kind.count;
        x = new float[count];
        y = new float[count];
        dx = new float[count];
        dy = new float[count];
        angle = new float[count];
        rgb = new int[count];
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            x[i] = random.nextFloat(WIDTH);
            y[i] = random.nextFloat(HEIGHT);
            dx[i] = random.nextFloat(-60, 60);
            dy[i] = random.nextFloat(-60, 60);
            angle[i] = kind.rotated ? random.nextFloat(0.1f, 6) : 0;
            rgb[i] = random.nextInt(1 << 24) | 0x404040;
        }
    }

    void move() {
        for (int i = 0; i < count; i++) {
            dx[i] = bounce(x[i], dx[i], WIDTH);
            dy[i] = bounce(y[i], dy[i], HEIGHT);
            x[i] += dx[i] * STEP;
            y[i] += dy[i] * STEP;
        }
    }

    static float bounce(float place, float speed, float limit) {
        float next = place + speed * STEP;
        return next < 0 || next > limit ? -speed : speed;
    }
}
