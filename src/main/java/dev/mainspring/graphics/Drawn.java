package dev.mainspring.graphics;

import dev.mainspring.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a {@link Picture}.
 *
 * @param x as it was given to the canvas: a rectangle's corner, a text's anchor, a line's start, anything else's centre
 * @param width with the transform's scale, and negative if flipped; for a line, how far its end is from its start
 * @param onScreen whether the numbers are the screen's units or the world's
 * @param texture for an animated sprite, the cell that shows
 * @param entity the entity whose sprite this is, or null for what a canvas drew
 */
public record Drawn(
        Kind kind,
        float x,
        float y,
        float width,
        float height,
        float rotation,
        Color color,
        boolean onScreen,
        @Nullable Texture texture,
        @Nullable String text,
        @Nullable Entity entity) {

    public enum Kind {
        SPRITE,
        RECT,
        CIRCLE,
        LINE,
        TEXT
    }
}
