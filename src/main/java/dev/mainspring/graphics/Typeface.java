package dev.mainspring.graphics;

import static org.lwjgl.stb.STBTruetype.stbtt_FindGlyphIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontVMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphBitmapBox;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphKernAdvance;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_MakeGlyphBitmap;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForMappingEmToPixels;

import dev.mainspring.graphics.Atlas.Cell;
import dev.mainspring.graphics.Texture.Filter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.MemoryUtil;

/** A loaded font. Its measures are in ems, and it draws each glyph into the atlas once for each size it is seen at. */
final class Typeface {

    /** Up to here every whole size has bitmaps of its own. Above, sizes share those of the next step up. */
    private static final int EXACT_SIZES = 64;

    private static final int[] LARGE_SIZES = {72, 80, 96, 112, 128, 160, 192, 256, 384, 512};

    /** A glyph's bitmap, and where its top left corner is from the pen, in pixels with y down. */
    record Raster(Cell cell, int left, int top) {}

    final class Glyph {
        final float advance;
        final boolean blank;
        private final int index;
        private final @Nullable Raster[] rasters = new Raster[EXACT_SIZES + LARGE_SIZES.length];

        private Glyph(int index, float advance, boolean blank) {
            this.index = index;
            this.advance = advance;
            this.blank = blank;
        }

        Raster raster(int step, Atlas atlas) {
            Raster raster = rasters[step];
            if (raster == null || !atlas.use(raster.cell)) {
                raster = rasterize(index, sizeOf(step) * emsPerUnit, atlas);
                rasters[step] = raster;
            }
            return raster;
        }

        float kerningBefore(Glyph next) {
            return next.face() == face() ? kerning(index, next.index) : 0;
        }

        private Typeface face() {
            return Typeface.this;
        }
    }

    final float ascent;
    final float lineHeight;

    @SuppressWarnings("UnusedVariable") // stb points into it, so it must stay reachable
    private final ByteBuffer file;

    private final STBTTFontinfo info = STBTTFontinfo.create();
    private final float emsPerUnit;
    private final @Nullable Typeface fallback;
    private final @Nullable Glyph[] @Nullable [] glyphs = new Glyph[(Character.MAX_CODE_POINT >> 8) + 1][];
    private final int[] kernedPairs = new int[4096];
    private final float[] kernings = new float[kernedPairs.length];

    Typeface(ByteBuffer file, @Nullable Typeface fallback) throws IOException {
        this.file = file;
        this.fallback = fallback;
        if (!stbtt_InitFont(info, file, FontFile.check(file))) {
            throw new IOException("it has no outlines or no Unicode character map");
        }
        emsPerUnit = stbtt_ScaleForMappingEmToPixels(info, 1);
        int[] above = {0};
        int[] below = {0};
        int[] gap = {0};
        stbtt_GetFontVMetrics(info, above, below, gap);
        ascent = (above[0] + gap[0] / 2f) * emsPerUnit;
        lineHeight = (above[0] - below[0] + gap[0]) * emsPerUnit;
    }

    /** Which bitmaps to use for an em of so many pixels. */
    static int stepFor(float pixels) {
        int size = Math.max(1, (int) Math.ceil(pixels - 0.01f));
        if (size <= EXACT_SIZES) {
            return size - 1;
        }
        int found = Arrays.binarySearch(LARGE_SIZES, size);
        return EXACT_SIZES + Math.min(LARGE_SIZES.length - 1, found < 0 ? -found - 1 : found);
    }

    static int sizeOf(int step) {
        return step < EXACT_SIZES ? step + 1 : LARGE_SIZES[step - EXACT_SIZES];
    }

    Glyph glyph(int codePoint) {
        @Nullable Glyph[] block = glyphs[codePoint >> 8];
        if (block == null) {
            block = new Glyph[256];
            glyphs[codePoint >> 8] = block;
        }
        Glyph glyph = block[codePoint & 255];
        if (glyph == null) {
            glyph = find(codePoint);
            block[codePoint & 255] = glyph;
        }
        return glyph;
    }

    private Glyph find(int codePoint) {
        if (codePoint == '\t') {
            return new Glyph(0, 4 * glyph(' ').advance, true);
        }
        int type = Character.getType(codePoint);
        boolean variationSelector = codePoint >> 4 == 0xfe0;
        if (type == Character.CONTROL || type == Character.FORMAT || variationSelector) {
            return new Glyph(0, 0, true);
        }
        int index = stbtt_FindGlyphIndex(info, codePoint);
        if (index == 0 && fallback != null) {
            return fallback.glyph(codePoint);
        }
        int[] advance = {0};
        stbtt_GetGlyphHMetrics(info, index, advance, null);
        return new Glyph(index, advance[0] * emsPerUnit, type == Character.SPACE_SEPARATOR);
    }

    private float kerning(int left, int right) {
        int pair = left << 16 | right;
        int slot = (pair * 0x9e3779b9) >>> 20;
        if (kernedPairs[slot] != pair) {
            kernedPairs[slot] = pair;
            kernings[slot] = stbtt_GetGlyphKernAdvance(info, left, right) * emsPerUnit;
        }
        return kernings[slot];
    }

    private Raster rasterize(int index, float scale, Atlas atlas) {
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        stbtt_GetGlyphBitmapBox(info, index, scale, scale, left, top, right, bottom);
        // A clear pixel all round lets the edge fade out when the glyph is scaled
        int width = Math.max(0, Math.min(ImageFile.MAX_SIDE, right[0] - left[0])) + 2;
        int height = Math.max(0, Math.min(ImageFile.MAX_SIDE, bottom[0] - top[0])) + 2;
        int[] pixels = new int[width * height];
        ByteBuffer coverage = MemoryUtil.memCalloc(pixels.length);
        try {
            ByteBuffer inside = MemoryUtil.memSlice(coverage, width + 1, pixels.length - width - 1);
            stbtt_MakeGlyphBitmap(info, inside, width - 2, height - 2, width, scale, scale, index);
            Arrays.setAll(pixels, i -> (coverage.get(i) & 0xff) * 0x01010101);
        } finally {
            MemoryUtil.memFree(coverage);
        }
        return new Raster(atlas.add(new Bitmap(width, height, pixels), Filter.LINEAR), left[0] - 1, top[0] - 1);
    }
}
