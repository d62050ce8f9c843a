package dev.mainspring.graphics;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** How the stored pixels of a photo lie, as its EXIF data says. */
record Orientation(boolean transposed, boolean mirroredX, boolean mirroredY) {

    static final Orientation UPRIGHT = new Orientation(false, false, false);

    private static final int LITTLE_ENDIAN = 0x4949;
    private static final int ORIENTATION_TAG = 0x112;
    private static final int ENTRY_BYTES = 12;

    /** From the TIFF structure that holds EXIF data. An image whose data is damaged is shown as it is stored. */
    static Orientation ofExif(ByteBuffer tiff) {
        try {
            tiff.order(tiff.getChar(0) == LITTLE_ENDIAN ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int entry = directory + 2 + i * ENTRY_BYTES;
                if (tiff.getChar(entry) == ORIENTATION_TAG) {
                    return ofCode(tiff.getChar(entry + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException e) {
            return UPRIGHT;
        }
    }

    private static Orientation ofCode(int code) {
        return switch (code) {
            case 2 -> new Orientation(false, true, false);
            case 3 -> new Orientation(false, true, true);
            case 4 -> new Orientation(false, false, true);
            case 5 -> new Orientation(true, false, false);
            case 6 -> new Orientation(true, false, true);
            case 7 -> new Orientation(true, true, true);
            case 8 -> new Orientation(true, true, false);
            default -> UPRIGHT;
        };
    }

    /** Where a pixel of a stored image of that size belongs among the pixels of the upright one. */
    int indexOf(int x, int y, int width, int height) {
        int column = mirroredX ? width - 1 - x : x;
        int row = mirroredY ? height - 1 - y : y;
        return transposed ? column * height + row : row * width + column;
    }
}
