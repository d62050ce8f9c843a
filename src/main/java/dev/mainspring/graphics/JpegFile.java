package dev.mainspring.graphics;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads a JPEG's segments, for what stb ignores or does not explain. */
final class JpegFile {

    // Markers
    private static final int BASELINE = 0xc0;
    private static final int PROGRESSIVE = 0xc2;
    private static final int HUFFMAN_TABLES = 0xc4;
    private static final int FIRST_ARITHMETIC = 0xc9;
    private static final int LAST_FRAME_KIND = 0xcf;
    private static final int SCAN = 0xda;
    private static final int METADATA = 0xe1;
    private static final int FILL = 0xff;
    private static final int END = 0xffd9;

    private static final int EXIF = 0x45786966;
    private static final int EXIF_HEADER = 6;

    private JpegFile() {}

    /** Refuses a file that stb cannot decode whole, and returns how its pixels lie. */
    static Orientation check(ByteBuffer file) throws IOException {
        Orientation orientation = Orientation.UPRIGHT;
        int at = 2;
        try {
            while (marker(file, at) != SCAN) {
                int marker = marker(file, at);
                if (marker == FILL || marker == 0) {
                    at++; // some writers pad between segments
                    continue;
                }
                ByteBuffer segment = file.slice(at + 4, file.getChar(at + 2) - 2);
                if (marker == METADATA && segment.limit() > EXIF_HEADER && segment.getInt(0) == EXIF) {
                    orientation =
                            Orientation.ofExif(segment.position(EXIF_HEADER).slice());
                } else if (marker >= BASELINE && marker <= LAST_FRAME_KIND && marker != HUFFMAN_TABLES) {
                    requireDecodable(marker, segment.get(0));
                }
                at += 4 + segment.limit();
            }
            // stb would fill what is missing with grey. A thumbnail has an end of its own, which is why this comes last
            while (file.getChar(at) != END) {
                at++;
            }
            return orientation;
        } catch (IndexOutOfBoundsException e) {
            throw new IOException("it is cut short. Export it again", e);
        }
    }

    private static int marker(ByteBuffer file, int at) {
        return file.get(at) == (byte) FILL ? Byte.toUnsignedInt(file.get(at + 1)) : 0;
    }

    private static void requireDecodable(int frameKind, int bits) throws IOException {
        if (frameKind > PROGRESSIVE || bits != Byte.SIZE) {
            String kind = frameKind >= FIRST_ARITHMETIC
                    ? "an arithmetic-coded"
                    : frameKind > PROGRESSIVE ? "a lossless or hierarchical" : "a " + bits + "-bit";
            throw new IOException("it is " + kind + " JPEG. Save it as PNG, or as a baseline or progressive JPEG");
        }
    }
}
