package dev.mainspring.graphics;

/** Pixels from the top row down, as ARGB with the alpha multiplied in, so that filtering leaves no dark fringe. */
final class Bitmap {

    final int width;
    final int height;
    final int[] pixels;

    Bitmap(int width, int height, int... pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** With its edge repeated once all round, which is what filtering reads just outside it. */
    Bitmap bordered() {
        int stride = width + 2;
        int[] bordered = new int[stride * (height + 2)];
        for (int y = 0; y < height + 2; y++) {
            int from = Math.max(0, Math.min(height - 1, y - 1)) * width;
            System.arraycopy(pixels, from, bordered, y * stride + 1, width);
            bordered[y * stride] = pixels[from];
            bordered[y * stride + width + 1] = pixels[from + width - 1];
        }
        return new Bitmap(stride, height + 2, bordered);
    }
}
