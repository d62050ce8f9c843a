package dev.mainspring.graphics;

import dev.mainspring.world.EntityComponent;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of colour or texture, centred on its entity's {@link Transform}.
 *
 * @param texture null for plain colour
 * @param color the colour, which multiplies the texture if there is one
 * @param width in world units, before the transform's scale
 * @param layer higher layers are drawn over lower ones; two sprites of one layer keep their order while they live
 * @param additive adds its light to what is behind it, for glows and sparks
 */
public record Sprite(
        @Nullable Texture texture,
        Color color,
        float width,
        float height,
        int layer,
        boolean flipX,
        boolean flipY,
        boolean additive)
        implements EntityComponent {

    /** Gives the fields that a scene leaves out. */
    public static final Sprite DEFAULT = of(Color.WHITE, 1, 1);

    public static Sprite of(Color color, float width, float height) {
        return new Sprite(null, color, width, height, 0, false, false, false);
    }

    public static Sprite of(Texture texture, float width, float height) {
        return new Sprite(texture, Color.WHITE, width, height, 0, false, false, false);
    }

    public Sprite withTexture(Texture texture) {
        return new Sprite(texture, color, width, height, layer, flipX, flipY, additive);
    }

    public Sprite withColor(Color color) {
        return new Sprite(texture, color, width, height, layer, flipX, flipY, additive);
    }

    public Sprite withAlpha(float alpha) {
        return withColor(color.withAlpha(alpha));
    }

    public Sprite withSize(float width, float height) {
        return new Sprite(texture, color, width, height, layer, flipX, flipY, additive);
    }

    public Sprite withLayer(int layer) {
        return new Sprite(texture, color, width, height, layer, flipX, flipY, additive);
    }

    public Sprite withFlip(boolean flipX, boolean flipY) {
        return new Sprite(texture, color, width, height, layer, flipX, flipY, additive);
    }

    public Sprite withAdditive(boolean additive) {
        return new Sprite(texture, color, width, height, layer, flipX, flipY, additive);
    }

    float signedWidth() {
        return flipX ? -width : width;
    }

    float signedHeight() {
        return flipY ? -height : height;
    }
}
