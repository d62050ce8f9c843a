package dev.mainspring.graphics;

import dev.mainspring.graphics.Drawn.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Draws for one frame, from a {@code RENDER} system. Each system has its own, which starts every frame in world units.
 * Later calls draw over earlier ones, the world's over all entities, and the screen's over the world's, unless
 * {@link #layer} says otherwise.
 */
public final class Canvas {

    private static final long OVER_ENTITIES = Integer.MAX_VALUE + 1L;

    private final FrameBuilder builder;
    private final DrawList list;
    private View view;
    private boolean provisional;
    private long layer;
    private long frame;

    Canvas(FrameBuilder builder) {
        this.builder = builder;
        this.list = builder.list;
        this.view = builder.provisionalView();
    }

    /**
     * Goes on in world units, y up, seen through this camera. It also becomes the window's camera, through which
     * the entities and all other systems' world drawing are seen, whichever system runs first.
     */
    public Canvas camera(Camera camera) {
        hold();
        builder.camera = camera;
        return change(camera.view(builder.viewport), false, layer);
    }

    /** Goes on in world units, seen through the window's camera. */
    public Canvas world() {
        hold();
        return change(builder.provisionalView(), true, layer);
    }

    /** Goes on in pixels, y down from the top left corner. */
    public Canvas screen() {
        return screen(1);
    }

    /** The same in units of so many pixels: {@code frame.scale()} keeps a HUD's size on a HiDPI display. */
    public Canvas screen(float pixelsPerUnit) {
        if (!(pixelsPerUnit > 0)) {
            throw new IllegalArgumentException("A screen unit must be more than 0 pixels, not " + pixelsPerUnit + ".");
        }
        hold();
        return change(builder.viewport.screen(pixelsPerUnit), false, layer);
    }

    /** Goes on just over the entities of this {@linkplain Sprite#layer() layer}, and under those of higher ones. */
    public Canvas layer(int layer) {
        hold();
        return change(view, provisional, layer);
    }

    /** The point is the corner with the smaller coordinates: bottom left in the world, top left on the screen. */
    public Canvas rect(float x, float y, float width, float height, Color color) {
        return box(x, y, width, height, color, Fill.SOLID);
    }

    public Canvas roundedRect(float x, float y, float width, float height, float radius, Color color) {
        return box(x, y, width, height, color, Fill.shape(radius, 0));
    }

    /** The outline lies inside the rectangle. */
    public Canvas outline(float x, float y, float width, float height, float radius, float thickness, Color color) {
        return thickness > 0 ? box(x, y, width, height, color, Fill.shape(radius, thickness)) : this;
    }

    public Canvas circle(float x, float y, float radius, Color color) {
        return ring(x, y, radius, 2 * radius, color);
    }

    /** The ring lies inside the radius. */
    public Canvas ring(float x, float y, float radius, float thickness, Color color) {
        float size = 2 * radius;
        if (radius > 0 && thickness > 0 && shows(x, y, size, size)) {
            note(Kind.CIRCLE, x, y, size, size, 0, color, null);
            list.add(x, y, size, size, 0, color.argb(), Fill.shape(radius, thickness < radius ? thickness : 0));
        }
        return this;
    }

    /** One pixel thick, times the display's scale, at any zoom. */
    public Canvas line(float x1, float y1, float x2, float y2, Color color) {
        hold();
        return line(x1, y1, x2, y2, builder.viewport.scale() / view.scale(), color);
    }

    /** With round ends, so that lines join smoothly. */
    public Canvas line(float x1, float y1, float x2, float y2, float thickness, Color color) {
        float dx = x2 - x1;
        float dy = y2 - y1;
        float x = x1 + dx / 2;
        float y = y1 + dy / 2;
        float length = (float) Math.sqrt(dx * dx + dy * dy) + thickness;
        if (thickness > 0 && shows(x, y, length, thickness)) {
            note(Kind.LINE, x1, y1, dx, dy, 0, color, null);
            float angle = (float) Math.atan2(dy * view.up(), dx);
            list.add(x, y, length, thickness, angle, color.argb(), Fill.shape(thickness / 2, 0));
        }
        return this;
    }

    /** Centred on the point. */
    public Canvas sprite(Texture texture, float x, float y, float width, float height) {
        return sprite(texture, x, y, width, height, 0, Color.WHITE);
    }

    /** Centred on the point, and turned counter-clockwise by so many radians. A negative size flips it. */
    public Canvas sprite(Texture texture, float x, float y, float width, float height, float rotation, Color tint) {
        return quad(texture, x, y, width, height, rotation, tint, 0);
    }

    /** Centred on the point, in the canvas's layer rather than the sprite's. */
    public Canvas sprite(Sprite sprite, float x, float y) {
        return sprite(sprite, Transform.at(x, y));
    }

    public Canvas sprite(Sprite sprite, Transform at) {
        float width = sprite.signedWidth() * at.scaleX();
        float height = sprite.signedHeight() * at.scaleY();
        long blend = sprite.additive() ? Fill.ADDITIVE : 0;
        return quad(sprite.texture(), at.x(), at.y(), width, height, at.rotation(), sprite.color(), blend);
    }

    /**
     * Draws many sprites of one texture from arrays, as for particles or tiles. Each is centred on its point.
     *
     * @param count how many elements of each array to use
     * @param rotation in radians, or null for none
     * @param argb each sprite's tint as {@link Color#argb()}, or null for white
     */
    public Canvas sprites(
            Texture texture,
            int count,
            float[] x,
            float[] y,
            float[] width,
            float[] height,
            float @Nullable [] rotation,
            int @Nullable [] argb) {
        hold();
        long fill = builder.images.fill(texture);
        for (int i = 0; i < count; i++) {
            if (view.sees(x[i], y[i], width[i], height[i])) {
                float angle = rotation == null ? 0 : rotation[i];
                int tint = argb == null ? Color.WHITE.argb() : argb[i];
                if (builder.notes != null) {
                    note(Kind.SPRITE, x[i], y[i], width[i], height[i], angle, new Color(tint), texture);
                }
                list.add(x[i], y[i], width[i], height[i], angle, tint, fill);
            }
        }
        return this;
    }

    /** In the default font, with its top left corner at the point. */
    public Canvas text(String text, float x, float y, float size, Color color) {
        return text(text, x, y, TextStyle.of(size, color));
    }

    public Canvas text(String text, float x, float y, TextStyle style) {
        hold();
        int first = list.count();
        builder.typesetter.draw(text, x, y, style, view, list);
        var notes = builder.notes;
        if (notes != null && list.count() > first) {
            Size size = measure(text, style);
            notes.put(
                    first,
                    new Drawn(
                            Kind.TEXT,
                            x,
                            y,
                            size.width(),
                            size.height(),
                            0,
                            style.color(),
                            view.isScreen(),
                            null,
                            text,
                            null));
        }
        return this;
    }

    /** The block that {@link #text} would fill, in the units of the style's size. */
    public Size measure(String text, TextStyle style) {
        return builder.typesetter.measure(text, style);
    }

    /** Null while it draws through the window's camera, which a later system may still move. */
    @Nullable
    View view() {
        return provisional ? null : view;
    }

    long depth() {
        return DrawList.depth(layer == OVER_ENTITIES && view.isScreen() ? layer + 1 : layer, true);
    }

    private Canvas box(float x, float y, float width, float height, Color color, long fill) {
        if (shows(x + width / 2, y + height / 2, width, height)) {
            note(Kind.RECT, x, y, width, height, 0, color, null);
            list.add(x + width / 2, y + height / 2, Math.abs(width), Math.abs(height), 0, color.argb(), fill);
        }
        return this;
    }

    private Canvas quad(
            @Nullable Texture texture,
            float x,
            float y,
            float width,
            float height,
            float angle,
            Color tint,
            long blend) {
        if (shows(x, y, width, height)) {
            note(Kind.SPRITE, x, y, width, height, angle, tint, texture);
            list.add(x, y, width, height, angle, tint.argb(), builder.images.fill(texture) | blend);
        }
        return this;
    }

    private boolean shows(float centerX, float centerY, float width, float height) {
        hold();
        return view.sees(centerX, centerY, width, height);
    }

    private void note(
            Kind kind,
            float x,
            float y,
            float width,
            float height,
            float angle,
            Color color,
            @Nullable Texture texture) {
        var notes = builder.notes;
        if (notes != null) {
            // A copy of the colour, so that the caller's never escapes and the JIT need not allocate it
            Color copy = new Color(color.argb());
            notes.put(
                    list.count(),
                    new Drawn(kind, x, y, width, height, angle, copy, view.isScreen(), texture, null, null));
        }
    }

    private void hold() {
        if (builder.holder != this) {
            builder.handTo(this);
            if (frame != builder.frame) {
                frame = builder.frame;
                view = builder.provisionalView();
                provisional = true;
                layer = OVER_ENTITIES;
            }
        }
    }

    private Canvas change(View view, boolean provisional, long layer) {
        builder.handTo(this);
        this.view = view;
        this.provisional = provisional;
        this.layer = layer;
        return this;
    }
}
