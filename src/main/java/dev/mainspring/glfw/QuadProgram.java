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

    private final int program = glCreateProgram();
    private final int viewUniform;
    private final int pixelUniform;
    private final int texelUniform;

    QuadProgram(boolean textured, int features) {
        String header = "#version 330 core\n#define TEXTURED %d\n#define SHAPES %d\n#define REGIONS %d\n"
                .formatted(textured ? 1 : 0, features & DrawList.SHAPES, features & DrawList.REGIONS);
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
        pixelUniform = glGetUniformLocation(program, "pixel");
        texelUniform = glGetUniformLocation(program, "texel");
    }

    void use(View view, @Nullable Page page) {
        glUseProgram(program);
        glUniform4f(viewUniform, view.x(), view.y(), 1 / view.halfWidth(), 1 / view.halfHeight());
        glUniform2f(pixelUniform, 1 / view.scale(), view.up());
        if (page != null) {
            glUniform2f(texelUniform, 1f / page.width, 1f / page.height);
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
