package dev.mainspring.glfw;

import static org.lwjgl.opengl.GL33C.*;

import dev.mainspring.graphics.Atlas.Page;
import dev.mainspring.graphics.Atlas.Upload;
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
final class Renderer implements DrawList.Batches {

    /** As many as 16-bit indices reach. */
    private static final int QUADS_PER_CALL = 16384;

    private static final int[] CORNERS = {0, 2, 1, 1, 2, 3};

    private final @Nullable QuadProgram[] programs = new QuadProgram[8];
    private final @Nullable Page[] pages = new Page[DrawList.PAGES];
    private final int[] textures = new int[DrawList.PAGES];
    private final int maxTextureSize = glGetInteger(GL_MAX_TEXTURE_SIZE);
    private final int maxQuads = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) / 2;
    private final int quadBuffer = glGenBuffers();
    private long capacity;

    Renderer() {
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
        glGenTextures(textures);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    void draw(DrawList list) {
        list.uploads().forEach(this::upload);
        glViewport(0, 0, list.width(), list.height());
        Color background = list.background();
        glClearColor(background.red(), background.green(), background.blue(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        if (list.count() > 0) {
            uploadQuads(list);
            list.forEachBatch(this);
        }
    }

    @Override
    public void draw(View view, int page, int features, int first, int count) {
        program(page != 0, features).use(view, pages[page]);
        glBindTexture(GL_TEXTURE_2D, textures[page]);
        for (int done = 0; done < count; done += QUADS_PER_CALL) {
            int indices = Math.min(QUADS_PER_CALL, count - done) * CORNERS.length;
            glDrawElementsBaseVertex(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, 0, (first + done) * 4);
        }
    }

    private QuadProgram program(boolean textured, int features) {
        int variant = features << 1 | (textured ? 1 : 0);
        QuadProgram program = programs[variant];
        if (program == null) {
            program = new QuadProgram(textured, features);
            programs[variant] = program;
        }
        return program;
    }

    private void uploadQuads(DrawList list) {
        if (list.count() > maxQuads) {
            throw new IllegalStateException("This frame shows %d sprites, shapes and letters, but the driver takes %d."
                    .formatted(list.count(), maxQuads));
        }
        int words = list.count() * DrawList.WORDS;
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
            throw new IllegalStateException("The driver has no memory for " + list.count() + " sprites.");
        }
        MemoryUtil.memIntBuffer(address, words).put(list.quads(), 0, words);
        glUnmapBuffer(GL_TEXTURE_BUFFER);
    }

    private void upload(Upload upload) {
        Page page = upload.page();
        glBindTexture(GL_TEXTURE_2D, textures[page.id]);
        if (pages[page.id] != page) {
            pages[page.id] = page;
            allocate(page);
        }
        glTexSubImage2D(
                GL_TEXTURE_2D,
                0,
                upload.x(),
                upload.y(),
                upload.width(),
                upload.height(),
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                upload.pixels());
    }

    private void allocate(Page page) {
        if (Math.max(page.width, page.height) > maxTextureSize) {
            throw new IllegalStateException("An image needs a texture of %d x %d, but the driver's limit is %d a side."
                    .formatted(page.width, page.height, maxTextureSize));
        }
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, page.width, page.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, 0);
        int filter = page.filter == Filter.NEAREST ? GL_NEAREST : GL_LINEAR;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
}
