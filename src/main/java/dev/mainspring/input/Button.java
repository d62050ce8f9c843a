package dev.mainspring.input;

/** A key or an action: how far down it is, and the last ticks in which it went down and up. */
final class Button {

    // Two thresholds, so that a stick that trembles at one of them does not press again and again
    private static final float DOWN_FROM = 0.5f;
    private static final float UP_BELOW = 0.4f;

    float value;
    boolean down;
    long pressedAt = Long.MIN_VALUE;
    long releasedAt = Long.MIN_VALUE;

    void move(float to, long now) {
        value = to;
        if (!down && to >= DOWN_FROM) {
            down = true;
            pressedAt = now;
        } else if (down && to < UP_BELOW) {
            down = false;
            releasedAt = now;
        }
    }
}
