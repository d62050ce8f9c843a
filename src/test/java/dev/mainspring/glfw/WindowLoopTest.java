package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;

import dev.mainspring.autoconfigure.GraphicsAutoConfiguration;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.support.TestApp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;

@EnabledOnOs(OS.LINUX)
class WindowLoopTest extends Offscreen {

    /** The loop itself never runs here, just as while Windows or macOS drags or resizes the window. */
    @Test
    void movingOrRefreshingTheWindowDrawsANewFrame() {
        try (TestApp app = TestApp.start(
                "mainspring.window.width=200", "mainspring.window.height=100", GraphicsAutoConfiguration.class)) {
            Graphics graphics = app.bean(Graphics.class);
            new WindowLoop(window, app.bean(EngineRuntime.class), graphics).drawFromCallbacks();

            graphics.window().setBackground(Color.RED);
            glfwSetWindowPos(window.handle, 123, 45);
            capture();
            assertThat(at(0, 0)).isEqualTo(Color.RED);

            graphics.window().setBackground(Color.BLUE);
            try (GLFWWindowRefreshCallback refresh = GLFW.glfwSetWindowRefreshCallback(window.handle, null)) {
                refresh.invoke(window.handle);
            }
            capture();
            assertThat(at(0, 0)).isEqualTo(Color.BLUE);
        }
    }
}
