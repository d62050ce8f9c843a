package dev.mainspring.graphics;

/**
 * Which part of the world fills the window. Unless it {@linkplain #fit fits} an area, a world unit at zoom 1 is one
 * pixel times the display's {@linkplain Frame#scale() scale}.
 *
 * @param x the world point in the middle of the window
 * @param zoom 2 makes everything twice as large
 * @param width how many world units are at least visible across at zoom 1, or 0 for no such demand
 * @param height the same, from bottom to top
 */
public record Camera(float x, float y, float zoom, float width, float height) {

    /** The one that a window starts with. It also gives the fields that a scene leaves out. */
    public static final Camera DEFAULT = at(0, 0);

    public Camera {
        if (!(zoom > 0 && width >= 0 && height >= 0 && Float.isFinite(x + y + zoom + width + height))) {
            throw new IllegalArgumentException(
                    "A camera needs a finite place, a zoom above 0 and no negative size, but has (%s, %s), %s and %s x %s."
                            .formatted(x, y, zoom, width, height));
        }
    }

    public static Camera at(float x, float y) {
        return new Camera(x, y, 1, 0, 0);
    }

    public Camera moveTo(float x, float y) {
        return new Camera(x, y, zoom, width, height);
    }

    public Camera moveBy(float dx, float dy) {
        return moveTo(x + dx, y + dy);
    }

    public Camera withZoom(float zoom) {
        return new Camera(x, y, zoom, width, height);
    }

    /** Shows this much of the world whatever the window's size. A window of another shape shows more on one axis. */
    public Camera fit(float width, float height) {
        return new Camera(x, y, zoom, width, height);
    }

    View view(Viewport viewport) {
        float fitted = Math.min(viewport.width() / width, viewport.height() / height);
        float scale = zoom * (Float.isInfinite(fitted) ? viewport.scale() : fitted);
        return new View(x, y, viewport.width() / scale / 2, viewport.height() / scale / 2, scale, 1);
    }
}
