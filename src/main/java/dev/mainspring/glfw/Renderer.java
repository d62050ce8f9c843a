package dev.mainspring.glfw;

import static org.lwjgl.opengl.GL33C.*;

import dev.mainspring.graphics.Atlas.Page;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.DrawList;
import dev.mainspring.graphics.Texture.Filter;
import dev.mainspring.graphics.View;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Draws a draw list in the current OpenGL context, which frees everything here when it is destroyed. The quads go up
 * as they are, in one buffer texture. That is a quarter of the bytes of vertices, and unlike instancing it is not slow
 * on software renderers.
 */
final class Renderer {

    /** As many as 16-bit indices reach. Every driver's buffer texture holds at least twice as many. */
    static final int QUADS_PER_CALL = 16384;

    private static final int LONGEST_GAP = 32;
    private static final int[] CORNERS = {0, 2, 1, 1, 2, 3};

    private final @Nullable QuadProgram[] programs = new QuadProgram[QuadProgram.VARIANTS];
    private final PageTextures textures;
    private final int maxQuads;
    private final int quadBuffer = glGenBuffers();
    private long capacity;

    /** A software renderer is so slow at mipmaps that it pays to look whether a batch needs them. A GPU is not. */
    private final boolean software;

    Renderer() {
        this(
                glGetInteger(GL_MAX_TEXTURE_SIZE),
                glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) / 2,
                String.valueOf(glGetString(GL_RENDERER)).matches("(?i).*(llvmpipe|softpipe|software).*"));
    }

    Renderer(int maxTextureSize, int maxQuads, boolean software) {
        this.maxQuads = maxQuads;
        this.software = software;
        textures = new PageTextures(maxTextureSize);
        glBindVertexArray(glGenVertexArrays());
        short[] indices = new short[QUADS_PER_CALL * CORNERS.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / CORNERS.length * 4 + CORNERS[i % CORNERS.length]);
        }
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        glBindBuffer(GL_TEXTURE_BUFFER, quadBuffer);
        glActiveTexture(GL_TEXTURE0 + QuadProgram.QUADS_UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, glGenTextures());
        glActiveTexture(GL_TEXTURE0 + QuadProgram.PAGE_UNIT);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    void draw(DrawList list) {
        list.uploads().forEach(textures::upload);
        glViewport(0, 0, list.width(), list.height());
        Color background = list.background();
        glClearColor(background.red(), background.green(), background.blue(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        if (list.count() > 0 && fitsAtOnce(list)) {
            uploadQuads(list, 0, list.count());
        }
        list.forEachBatch((view, page, features, first, count) -> {
            for (int start = first, end = first + count; start < end; ) {
                start = drawSome(list, view, textures.page(page), features, start, end);
            }
        });
    }

    /** A frame that does not fit the driver's limit goes up one draw call at a time. */
    private boolean fitsAtOnce(DrawList list) {
        return list.count() <= maxQuads;
    }

    /** Makes one draw call from the start of a range of quads, and returns where the rest begins. */
    private int drawSome(DrawList list, View view, @Nullable Page page, int features, int start, int end) {
        int stop = Math.min(end, start + QUADS_PER_CALL);
        int variant = features;
        int finestLevel = 0;
        if (page != null) {
            finestLevel = textures.finestLevel(page);
            boolean mipmapped = true;
            if (software && finestLevel == 0) {
                mipmapped = list.isShrunk(start, view);
                stop = endOfStretch(list, view, start, stop, mipmapped);
            }
            textures.bind(page, mipmapped);
            variant |= QuadProgram.TEXTURED
                    | (page.filter == Filter.NEAREST ? QuadProgram.NEAREST : 0)
                    | (mipmapped ? QuadProgram.MIPMAPS : 0);
        }
        if (!fitsAtOnce(list)) {
            uploadQuads(list, start, stop - start);
        }
        program(variant).use(list, view, page, finestLevel, fitsAtOnce(list) ? start : 0);
        glDrawElements(GL_TRIANGLES, (stop - start) * CORNERS.length, GL_UNSIGNED_SHORT, 0);
        return stop;
    }

    /** A stretch with mipmaps takes in a few quads that need none, rather than make a draw call for each. */
    private static int endOfStretch(DrawList list, View view, int start, int stop, boolean mipmapped) {
        int lastShrunk = start;
        for (int quad = start + 1; quad < stop; quad++) {
            if (!list.isShrunk(quad, view)) {
                if (mipmapped && quad - lastShrunk > LONGEST_GAP) {
                    return lastShrunk + 1;
                }
            } else if (mipmapped) {
                lastShrunk = quad;
            } else {
                return quad;
            }
        }
        return stop;
    }

    private QuadProgram program(int variant) {
        QuadProgram program = programs[variant];
        if (program == null) {
            program = new QuadProgram(variant);
            programs[variant] = program;
        }
        return program;
    }

    private void uploadQuads(DrawList list, int first, int count) {
        int words = count * DrawList.WORDS;
        long bytes = (long) words * Integer.BYTES;
        if (bytes > capacity) {
            capacity = Long.highestOneBit(bytes - 1) * 2;
            glBufferData(GL_TEXTURE_BUFFER, capacity, GL_STREAM_DRAW);
            glActiveTexture(GL_TEXTURE0 + QuadProgram.QUADS_UNIT);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32UI, quadBuffer);
            glActiveTexture(GL_TEXTURE0 + QuadProgram.PAGE_UNIT);
        }
        long address = nglMapBufferRange(GL_TEXTURE_BUFFER, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (address == 0) {
            throw new IllegalStateException("The driver has no memory for " + count + " sprites.");
        }
        MemoryUtil.memIntBuffer(address, words).put(list.quads(), first * DrawList.WORDS, words);
        glUnmapBuffer(GL_TEXTURE_BUFFER);
    }
}
