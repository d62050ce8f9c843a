package dev.mainspring.graphics;

/** The framebuffer's size in pixels, never 0, and the display's scale. */
record Viewport(int width, int height, float scale) {

    /** A view with y down, the origin at the top left, and units of so many pixels. */
    View screen(float pixelsPerUnit) {
        float halfWidth = width / pixelsPerUnit / 2;
        float halfHeight = height / pixelsPerUnit / 2;
        return new View(halfWidth, halfHeight, halfWidth, halfHeight, pixelsPerUnit, -1);
    }
}
