package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_ANY_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_NULL;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwTerminate;

import dev.mainspring.graphics.Canvas;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Studio;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;

/** For tests of real OpenGL pixels. The window is 200 x 100, so the world's origin is at the pixel (100, 50). */
abstract class Offscreen {

    final Studio studio = new Studio();
    NativeWindow window;
    Renderer renderer;
    private final int[] pixels = new int[200 * 100];

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_NULL);
        glfwInit();
        try {
            window = new NativeWindow(studio.window, studio.painter.display(), true);
        } catch (IllegalStateException e) {
            Requirement.missing("Mesa's EGL: " + e.getMessage());
        }
        renderer = new Renderer();
    }

    @AfterEach
    void close() {
        if (window != null) {
            window.close();
        }
        glfwTerminate();
        glfwInitHint(GLFW_PLATFORM, GLFW_ANY_PLATFORM);
    }

    void draw(Consumer<Canvas> system) {
        renderer.draw(studio.paint(1, system));
        capture();
    }

    void capture() {
        GL33C.glReadPixels(0, 0, 200, 100, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        assertThat(GL33C.glGetError()).isZero();
    }

    Color at(int x, int y) {
        return new Color(pixels[(99 - y) * 200 + x] | 0xff000000);
    }

    Rectangle painted() {
        Rectangle bounds = new Rectangle(-1, -1);
        for (int i = 0; i < 20_000; i++) {
            if (!at(i % 200, i / 200).equals(Color.BLACK)) {
                bounds.add(new Rectangle(i % 200, i / 200, 1, 1));
            }
        }
        return bounds;
    }

    double area() {
        double area = 0;
        for (int i = 0; i < 20_000; i++) {
            area += at(i % 200, i / 200).red();
        }
        return area;
    }
}
