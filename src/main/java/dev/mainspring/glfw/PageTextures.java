package dev.mainspring.glfw;

import static org.lwjgl.opengl.GL33C.*;

import dev.mainspring.graphics.Atlas.Page;
import dev.mainspring.graphics.Atlas.Upload;
import dev.mainspring.graphics.DrawList;
import dev.mainspring.graphics.Texture.Filter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the atlas's pages as OpenGL textures with mipmaps. Level n has one texel for each whole block of 2^n by 2^n
 * pixels of the page. OpenGL could make the levels, but only for a whole page at once, and it would mix neighbours.
 */
final class PageTextures {

    private final @Nullable Page[] pages = new Page[DrawList.PAGES];
    private final int[] textures = new int[DrawList.PAGES];
    private final int maxSize;

    PageTextures(int maxSize) {
        this.maxSize = maxSize;
        glGenTextures(textures);
    }

    /** Null for page 0, which is no page. */
    @Nullable
    Page page(int id) {
        return pages[id];
    }

    /** The first level that the driver has room for, and so the texture's own level 0. Mostly that is level 0. */
    int finestLevel(Page page) {
        int level = 0;
        while (Math.max(page.width, page.height) >> level > maxSize) {
            level++;
        }
        return level;
    }

    void bind(Page page, boolean mipmapped) {
        glBindTexture(GL_TEXTURE_2D, textures[page.id]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmapped ? GL_LINEAR_MIPMAP_NEAREST : filter(page));
    }

    void upload(Upload upload) {
        Page page = upload.page();
        glBindTexture(GL_TEXTURE_2D, textures[page.id]);
        if (pages[page.id] != page) {
            pages[page.id] = page;
            allocate(page);
        }
        Upload part = upload;
        for (int level = -finestLevel(page); part.pixels().length > 0; level++) {
            if (level >= 0) {
                glTexSubImage2D(
                        GL_TEXTURE_2D,
                        level,
                        part.x(),
                        part.y(),
                        part.width(),
                        part.height(),
                        GL_BGRA,
                        GL_UNSIGNED_INT_8_8_8_8_REV,
                        part.pixels());
            }
            part = halved(part);
        }
    }

    private void allocate(Page page) {
        int finest = finestLevel(page);
        for (int level = finest; Math.max(page.width, page.height) >> level > 0; level++) {
            int width = Math.max(1, page.width >> level);
            int height = Math.max(1, page.height >> level);
            glTexImage2D(GL_TEXTURE_2D, level - finest, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_BYTE, 0);
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter(page));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    private static int filter(Page page) {
        return page.filter == Filter.NEAREST ? GL_NEAREST : GL_LINEAR;
    }

    /** The texels of the next level that lie wholly within this part, which may be none. */
    private static Upload halved(Upload part) {
        int skipX = part.x() % 2;
        int skipY = part.y() % 2;
        int width = (part.width() - skipX) / 2;
        int height = (part.height() - skipY) / 2;
        int[] from = part.pixels();
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int above = (2 * y + skipY) * part.width() + 2 * x + skipX;
                int below = above + part.width();
                pixels[y * width + x] = average(from[above], from[above + 1], from[below], from[below + 1]);
            }
        }
        return new Upload(part.page(), (part.x() + 1) / 2, (part.y() + 1) / 2, width, height, pixels);
    }

    /** Two channels at a time, each with a spare byte above it for the sum. */
    private static int average(int a, int b, int c, int d) {
        int mask = 0x00ff00ff;
        int half = 0x00020002;
        int low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
        int high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
        return (low >> 2 & mask) | (high >> 2 & mask) << 8;
    }
}
