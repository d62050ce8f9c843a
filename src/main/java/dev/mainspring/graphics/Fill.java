package dev.mainspring.graphics;

/**
 * What a quad is filled with, packed in a long, which the vertex shader unpacks.
 *
 * <pre>
 * bit 0       additive
 * bit 1       exact: a rounded shape if there is no page, else a region that must not sample its neighbours
 * bits 2-29   the region's top left corner in its page, 14 bits an axis; or the shape's corner radius
 * bits 30-35  the atlas page, or 0 for none
 * bits 36-63  the region's bottom right corner; or the width of the shape's outline
 * </pre>
 */
final class Fill {

    static final long ADDITIVE = 1;
    static final long EXACT = 2;
    static final int PAGES = 64;
    static final int MIXED = -1;

    /** Every page is white in its top left corner, so plain colour joins any batch. */
    static final long SOLID = region(0, 1, 1, 0, 0);

    private Fill() {}

    static long region(int page, int x, int y, int width, int height) {
        int topLeft = x | y << 14;
        int bottomRight = (x + width) | (y + height) << 14;
        return (long) topLeft << 2 | (long) page << 30 | (long) bottomRight << 36;
    }

    /** Of a region, in texels. */
    static int width(long fill) {
        return coordinate(fill, 36) - coordinate(fill, 2);
    }

    static int height(long fill) {
        return coordinate(fill, 50) - coordinate(fill, 16);
    }

    private static int coordinate(long fill, int firstBit) {
        return (int) (fill >>> firstBit) & ((1 << 14) - 1);
    }

    /** An outline of 0 fills the shape. Each number is a float without its sign and its last three bits. */
    static long shape(float radius, float outline) {
        return EXACT | shorten(radius) << 2 | shorten(outline) << 36;
    }

    /** What a draw call needs to know: the page, and below it the {@link DrawList#SHAPES} and {@link DrawList#REGIONS}. */
    static int kind(long fill) {
        int page = (int) (fill >>> 30) & (PAGES - 1);
        int exact = page == 0 ? DrawList.SHAPES : DrawList.REGIONS;
        return page << 2 | ((fill & EXACT) == 0 ? 0 : exact);
    }

    static int page(int kind) {
        return kind >> 2;
    }

    static int features(int kind) {
        return kind & (DrawList.SHAPES | DrawList.REGIONS);
    }

    /** The kind of a draw call for both, or {@link #MIXED} if they are on different pages. */
    static int join(int kind, int other) {
        return page(kind) == 0 || page(other) == 0 || page(kind) == page(other) ? kind | other : MIXED;
    }

    private static long shorten(float value) {
        return value > 0 ? Float.floatToRawIntBits(value) >>> 3 : 0;
    }
}
