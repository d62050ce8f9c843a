package dev.mainspring.graphics;

import java.util.Objects;

/**
 * Names a PNG or JPEG file, or a part of one. It is only a value: the file is read when it is first drawn.
 *
 * @param location a Spring resource location, such as {@code classpath:ship.png} or {@code file:art/ship.png}
 * @param x the region's left edge, in pixels of the image
 * @param y its top edge, counted down
 * @param width its width; 0 reaches the image's right edge
 * @param height its height; 0 reaches the bottom edge
 */
public record Texture(String location, int x, int y, int width, int height, Filter filter) {

    /** How an image is sampled when it is scaled or rotated. */
    public enum Filter {
        /** Blends neighbouring pixels. */
        LINEAR,
        /** Keeps pixels square, for pixel art. */
        NEAREST
    }

    public Texture {
        // A scene may leave it out
        filter = Objects.requireNonNullElse(filter, Filter.LINEAR);
        if (location == null || (x | y | width | height) < 0) {
            throw new IllegalArgumentException(
                    "A texture needs a location and a region without negative numbers, but has %s and %d, %d, %d x %d."
                            .formatted(location, x, y, width, height));
        }
    }

    /** The whole image, filtered linearly. */
    public static Texture of(String location) {
        return new Texture(location, 0, 0, 0, 0, Filter.LINEAR);
    }

    /** A part of this texture, counted from its top left corner. */
    public Texture region(int x, int y, int width, int height) {
        return new Texture(location, this.x + x, this.y + y, width, height, filter);
    }

    /** A cell of a sheet whose cells all have this size. */
    public Texture cell(int column, int row, int width, int height) {
        return region(column * width, row * height, width, height);
    }

    public Texture nearest() {
        return new Texture(location, x, y, width, height, Filter.NEAREST);
    }
}
