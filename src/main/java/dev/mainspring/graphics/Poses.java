package dev.mainspring.graphics;

/** Transforms as rows of a float array, for work that must not allocate. The order is that of their columns. */
final class Poses {

    static final int X = 0;
    static final int Y = 1;
    static final int ROTATION = 2;
    static final int SCALE_X = 3;
    static final int SCALE_Y = 4;
    static final int STRIDE = 5;

    private Poses() {}

    static void put(float[] poses, int row, float x, float y, float rotation, float scaleX, float scaleY) {
        int at = row * STRIDE;
        poses[at + X] = x;
        poses[at + Y] = y;
        poses[at + ROTATION] = rotation;
        poses[at + SCALE_X] = scaleX;
        poses[at + SCALE_Y] = scaleY;
    }

    static Transform get(float[] poses, int row) {
        int at = row * STRIDE;
        return new Transform(
                poses[at + X], poses[at + Y], poses[at + ROTATION], poses[at + SCALE_X], poses[at + SCALE_Y], 0);
    }

    /** Turns the child's row from relative to its parent into absolute, given the sine and cosine of the parent's turn. */
    static void attach(float[] poses, int child, int parent, float sin, float cos) {
        int c = child * STRIDE;
        int p = parent * STRIDE;
        float scaleX = poses[p + SCALE_X];
        float scaleY = poses[p + SCALE_Y];
        float rotation = poses[p + ROTATION];
        float x = poses[c + X] * scaleX;
        float y = poses[c + Y] * scaleY;
        poses[c + X] = poses[p + X] + x * cos - y * sin;
        poses[c + Y] = poses[p + Y] + x * sin + y * cos;
        // In a mirror, things turn the other way
        poses[c + ROTATION] = rotation + (scaleX * scaleY < 0 ? -poses[c + ROTATION] : poses[c + ROTATION]);
        poses[c + SCALE_X] *= scaleX;
        poses[c + SCALE_Y] *= scaleY;
    }
}
