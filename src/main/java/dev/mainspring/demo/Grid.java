package dev.mainspring.demo;

import java.util.Arrays;

/**
 * Finds a bird's neighbours without looking at the whole flock. A cell lists only so many birds, so a bird costs the
 * same in any crowd.
 */
final class Grid {

    static final float SIGHT = 10;

    private static final int COLUMNS = 200;
    private static final int ROWS = 130;
    private static final int BIRDS_PER_CELL = 16;
    private static final int FLOATS_PER_BIRD = 4;
    private static final int FLOATS_PER_CELL = BIRDS_PER_CELL * FLOATS_PER_BIRD;

    private final int[] filled = new int[COLUMNS * ROWS];
    private final float[] birds = new float[filled.length * FLOATS_PER_CELL];

    /** The way to their centre, their mean velocity, and the way out of the crush. */
    record Neighbours(int count, float dx, float dy, float vx, float vy, float awayX, float awayY) {}

    void clear() {
        Arrays.fill(filled, 0);
    }

    void add(float x, float y, float vx, float vy) {
        int cell = cell(x, y);
        if (filled[cell] < FLOATS_PER_CELL) {
            int at = cell * FLOATS_PER_CELL + filled[cell];
            birds[at] = x;
            birds[at + 1] = y;
            birds[at + 2] = vx;
            birds[at + 3] = vy;
            filled[cell] += FLOATS_PER_BIRD;
        }
    }

    /** The birds in sight of a point, which includes one that is on it. Many threads may ask at once. */
    Neighbours around(float x, float y) {
        int count = 0;
        float sumX = 0, sumY = 0, vx = 0, vy = 0, awayX = 0, awayY = 0;
        int corner = cell(x, y) - COLUMNS - 1;
        for (int near = 0; near < 9; near++) {
            int cell = corner + near / 3 * COLUMNS + near % 3;
            for (int at = cell * FLOATS_PER_CELL, end = at + filled[cell]; at < end; at += FLOATS_PER_BIRD) {
                float dx = birds[at] - x;
                float dy = birds[at + 1] - y;
                float squared = dx * dx + dy * dy;
                if (squared < SIGHT * SIGHT) {
                    float closeness = 1 / (squared + 4);
                    count++;
                    sumX += dx;
                    sumY += dy;
                    vx += birds[at + 2];
                    vy += birds[at + 3];
                    awayX -= dx * closeness;
                    awayY -= dy * closeness;
                }
            }
        }
        float share = 1f / Math.max(count, 1);
        return new Neighbours(count, sumX * share, sumY * share, vx * share, vy * share, awayX, awayY);
    }

    /** Never one on the rim, so that it has eight others around it. */
    private static int cell(float x, float y) {
        int column = Math.max(1, Math.min(COLUMNS - 2, (int) (x / SIGHT + COLUMNS / 2f)));
        int row = Math.max(1, Math.min(ROWS - 2, (int) (y / SIGHT + ROWS / 2f)));
        return row * COLUMNS + column;
    }
}
