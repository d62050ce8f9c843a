package dev.mainspring.graphics;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Decodes PNG and JPEG. */
final class ImageFile {

    static final int MAX_SIDE = 8192;

    private static final int PNG = 0x89504e47;
    private static final int JPEG = 0xffd8ff;
    private static final int PNG_EXIF = 0x65584966;

    private ImageFile() {}

    static Bitmap decode(ByteBuffer file) throws IOException {
        // stb would take almost any bytes for a TGA file
        if (file.remaining() < 4 || (file.getInt(0) != PNG && file.getInt(0) >>> 8 != JPEG)) {
            throw new IOException("it is neither a PNG nor a JPEG file");
        }
        Orientation orientation = file.getInt(0) == PNG ? pngOrientation(file) : JpegFile.check(file);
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
            return upright(rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer(), width[0], height[0], orientation);
        } finally {
            stbi_image_free(rgba);
        }
    }

    private static Bitmap upright(IntBuffer rgba, int width, int height, Orientation orientation) {
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[orientation.indexOf(x, y, width, height)] = premultiply(rgba.get());
            }
        }
        return orientation.transposed() ? new Bitmap(height, width, pixels) : new Bitmap(width, height, pixels);
    }

    /** After the signature, each chunk has a length, a name, its content and a checksum. */
    private static Orientation pngOrientation(ByteBuffer file) {
        int at = 8;
        while (at + 12 <= file.limit() && Integer.toUnsignedLong(file.getInt(at)) <= file.limit() - at - 12) {
            if (file.getInt(at + 4) == PNG_EXIF) {
                return Orientation.ofExif(file.slice(at + 8, file.getInt(at)));
            }
            at += 12 + file.getInt(at);
        }
        return Orientation.UPRIGHT;
    }

    private static int premultiply(int rgba) {
        int alpha = rgba & 0xff;
        int red = ((rgba >>> 24) * alpha + 127) / 255;
        int green = ((rgba >>> 16 & 0xff) * alpha + 127) / 255;
        int blue = ((rgba >>> 8 & 0xff) * alpha + 127) / 255;
        return alpha << 24 | red << 16 | green << 8 | blue;
    }
}
