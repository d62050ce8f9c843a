package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;

/**
 * Maps the units of a camera or of the screen to pixels.
 *
 * @param x the point in the middle of the window
 * @param scale pixels in a unit
 * @param up 1 where y grows upwards, -1 where it grows downwards
 */
@Internal
public record View(float x, float y, float halfWidth, float halfHeight, float scale, float up) {

    /** Whether a box around this centre may show, however it is rotated. False for NaN. */
    boolean sees(float centerX, float centerY, float width, float height) {
        return gap(centerX - x, width, height, halfWidth) < 0 && gap(centerY - y, width, height, halfHeight) < 0;
    }

    /** At least how far beyond the window's edge a box is that has this offset from the middle, along one axis. */
    static float gap(float offset, float width, float height, float half) {
        return Math.abs(offset) - (Math.abs(width) + Math.abs(height)) * 0.5f - half;
    }

    View widened(float factor) {
        return new View(x, y, halfWidth * factor, halfHeight * factor, scale, up);
    }

    boolean isScreen() {
        return up < 0;
    }

    Point toPixels(float unitX, float unitY) {
        return new Point((unitX - x + halfWidth) * scale, (halfHeight - (unitY - y) * up) * scale);
    }

    Point toUnits(float pixelX, float pixelY) {
        return new Point(pixelX / scale - halfWidth + x, (halfHeight - pixelY / scale) * up + y);
    }
}
