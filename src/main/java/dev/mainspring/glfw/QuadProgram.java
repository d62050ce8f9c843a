package dev.mainspring.glfw;

import static org.lwjgl.opengl.GL33C.*;

import dev.mainspring.graphics.Atlas.Page;
import dev.mainspring.graphics.DrawList;
import dev.mainspring.graphics.View;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;

/** One variant of the quad shaders. It lives as long as the OpenGL context. */
final class QuadProgram {

    static final int PAGE_UNIT = 0;
    static final int QUADS_UNIT = 1;

    // A variant is a sum of these and of a batch's features, which take the two lowest bits
    static final int TEXTURED = 4;
    static final int NEAREST = 8;
    static final int MIPMAPS = 16;
    static final int VARIANTS = 32;

    private static final String HEADER = """
            #version 330 core
            #define SHAPES %s
            #define REGIONS %s
            #define TEXTURED %s
            #define NEAREST %s
            #define MIPMAPS %s
            #define SHRUNK %s
            """;

    /** Places are rounded to a grid with at least so many steps to a pixel. */
    private static final int STEPS_PER_PIXEL = 256;

    private final int program = glCreateProgram();
    private final int viewUniform;
    private final int firstQuadUniform;
    private final int halfWindowUniform;
    private final int gridUniform;
    private final int texelUniform;

    QuadProgram(int variant) {
        String header = HEADER.formatted(
                variant & DrawList.SHAPES,
                variant & DrawList.REGIONS,
                variant & TEXTURED,
                variant & NEAREST,
                variant & MIPMAPS,
                DrawList.SHRUNK);
        attach(GL_VERTEX_SHADER, header, "quad.vert");
        attach(GL_FRAGMENT_SHADER, header, "quad.frag");
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException("The driver cannot link the shaders: " + glGetProgramInfoLog(program));
        }
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "page"), PAGE_UNIT);
        glUniform1i(glGetUniformLocation(program, "quads"), QUADS_UNIT);
        viewUniform = glGetUniformLocation(program, "view");
        firstQuadUniform = glGetUniformLocation(program, "firstQuad");
        halfWindowUniform = glGetUniformLocation(program, "halfWindow");
        gridUniform = glGetUniformLocation(program, "grid");
        texelUniform = glGetUniformLocation(program, "texel");
    }

    void use(DrawList list, View view, @Nullable Page page, int finestLevel, int firstQuad) {
        glUseProgram(program);
        glUniform1i(firstQuadUniform, firstQuad);
        glUniform4f(viewUniform, view.x(), view.y(), view.scale(), view.up());
        glUniform2f(halfWindowUniform, list.width() / 2f, list.height() / 2f);
        glUniform1f(gridUniform, Math.scalb(2f * STEPS_PER_PIXEL, Math.getExponent(view.scale())));
        if (page != null) {
            glUniform3f(texelUniform, 1f / page.width, 1f / page.height, finestLevel);
        }
    }

    private void attach(int stage, String header, String file) {
        int shader = glCreateShader(stage);
        try {
            glShaderSource(
                    shader,
                    header + new ClassPathResource(file, QuadProgram.class).getContentAsString(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException("The driver cannot compile " + file + ": " + glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
}
