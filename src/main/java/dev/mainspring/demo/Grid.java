package dev.mainspring.demo;

import java.util.Arrays;

/**
 * Finds a bird's neighbours without looking at the whole flock. A cell lists only so many birds, so a bird costs the
 * same in any crowd.
 */
final class Grid {

    static final float SIGHT = 11;

    private static final int COLUMNS = 200;
    private static final int ROWS = 130;
    private static final int BIRDS_PER_CELL = 16;
    private static final int FLOATS_PER_BIRD = 4;
    private static final int FLOATS_PER_CELL = BIRDS_PER_CELL * FLOATS_PER_BIRD;

    private final int[] filled = new int[COLUMNS * ROWS];
    private final float[] birds = new float[filled.length * FLOATS_PER_CELL];

    /** The way to their centre, their mean velocity, and the way out of the crush. Nearer birds count more. */
    record Neighbours(float dx, float dy, float vx, float vy, float awayX, float awayY) {}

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
        float crowd = 0, sumX = 0, sumY = 0, vx = 0, vy = 0, awayX = 0, awayY = 0;
        int corner = cell(x, y) - COLUMNS - 1;
        for (int near = 0; near < 9; near++) {
            int cell = corner + near / 3 * COLUMNS + near % 3;
            for (int at = cell * FLOATS_PER_CELL, end = at + filled[cell]; at < end; at += FLOATS_PER_BIRD) {
                float dx = birds[at] - x;
                float dy = birds[at + 1] - y;
                float squared = dx * dx + dy * dy;
                float nearness = 1 - squared * (1 / (SIGHT * SIGHT));
                float weight = (nearness + Math.abs(nearness)) / 2; // 0 out of sight, with no branch to mispredict
                float closeness = weight / (squared + 4);
                crowd += weight;
                sumX += weight * dx;
                sumY += weight * dy;
                vx += weight * birds[at + 2];
                vy += weight * birds[at + 3];
                awayX -= closeness * dx;
                awayY -= closeness * dy;
            }
        }
        float share = 1 / Math.max(crowd, 1);
        return new Neighbours(sumX * share, sumY * share, vx * share, vy * share, awayX, awayY);
    }

    /** Never one on the rim, so that it has eight others around it. */
    private static int cell(float x, float y) {
        int column = Math.max(1, Math.min(COLUMNS - 2, (int) (x / SIGHT + COLUMNS / 2f)));
        int row = Math.max(1, Math.min(ROWS - 2, (int) (y / SIGHT + ROWS / 2f)));
        return row * COLUMNS + column;
    }
}
