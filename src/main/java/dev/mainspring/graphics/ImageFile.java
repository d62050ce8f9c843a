package dev.mainspring.graphics;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes PNG and JPEG. */
final class ImageFile {

    static final int MAX_SIDE = 8192;

    private static final int PNG = 0x89504e47;
    private static final int JPEG = 0xffd8ff;
    private static final int JPEG_METADATA = 0xffe;
    private static final int JPEG_END = 0xffd9;

    private ImageFile() {}

    static Bitmap decode(ByteBuffer file) throws IOException {
        // stb would take almost any bytes for a TGA file
        if (file.remaining() < 4 || (file.getInt(0) != PNG && file.getInt(0) >>> 8 != JPEG)) {
            throw new IOException("it is neither a PNG nor a JPEG file");
        }
        if (file.getInt(0) != PNG && !hasJpegEnd(file)) {
            throw new IOException("it is cut short. Export it again");
        }
        int[] width = {0};
        int[] height = {0};
        int[] channels = {0};
        if (stbi_info_from_memory(file, width, height, channels) && Math.max(width[0], height[0]) > MAX_SIDE) {
            throw new IOException("it has %d x %d pixels, and the limit is %d a side. Scale it down or split it"
                    .formatted(width[0], height[0], MAX_SIDE));
        }
        ByteBuffer rgba = stbi_load_from_memory(file, width, height, channels, 4);
        if (rgba == null) {
            throw new IOException("it is damaged (" + stbi_failure_reason() + "). Export it again");
        }
        try {
            int[] pixels = new int[width[0] * height[0]];
            rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(pixels);
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = premultiply(pixels[i]);
            }
            return new Bitmap(width[0], height[0], pixels);
        } finally {
            stbi_image_free(rgba);
        }
    }

    /** stb would fill what is missing with grey. The segments are skipped because a thumbnail has an end of its own. */
    private static boolean hasJpegEnd(ByteBuffer file) {
        int at = 2;
        while (at + 4 <= file.limit() && file.getChar(at) >> 4 == JPEG_METADATA) {
            at += 2 + file.getChar(at + 2);
        }
        for (; at + 2 <= file.limit(); at++) {
            if (file.getChar(at) == JPEG_END) {
                return true;
            }
        }
        return false;
    }

    private static int premultiply(int rgba) {
        int alpha = rgba & 0xff;
        int red = ((rgba >>> 24) * alpha + 127) / 255;
        int green = ((rgba >>> 16 & 0xff) * alpha + 127) / 255;
        int blue = ((rgba >>> 8 & 0xff) * alpha + 127) / 255;
        return alpha << 24 | red << 16 | green << 8 | blue;
    }
}
