package dev.mainspring.glfw;

import static org.lwjgl.glfw.GLFW.*;

import dev.mainspring.graphics.Display;
import dev.mainspring.graphics.Size;
import dev.mainspring.graphics.Window;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A GLFW window with its OpenGL context, kept in step with the {@link Window} bean. Main thread only. */
final class NativeWindow implements AutoCloseable {

    final long handle;
    final boolean offscreen;

    private final Window wanted;
    private final Display display;

    private final int[] first = {0};
    private final int[] second = {0};
    private final float[] scale = {1};

    // What was last applied
    private String title;
    private boolean resizable;
    private boolean fullscreen;
    private boolean vsync;
    private boolean cursorVisible = true;

    // Where the window was before full screen
    private final int[] x = {0};
    private final int[] y = {0};
    private final int[] width = {0};
    private final int[] height = {0};

    NativeWindow(Window wanted, Display display, boolean offscreen) {
        this.wanted = wanted;
        this.display = display;
        this.offscreen = offscreen;
        title = wanted.title();
        resizable = wanted.isResizable();
        vsync = wanted.isVsync();
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_CREATION_API, offscreen ? GLFW_EGL_CONTEXT_API : GLFW_NATIVE_CONTEXT_API);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        glfwWindowHint(GLFW_ALPHA_BITS, 0);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        glfwWindowHint(GLFW_RESIZABLE, resizable ? GLFW_TRUE : GLFW_FALSE);
        // Shown only once it fits the screen
        glfwWindowHint(GLFW_VISIBLE, offscreen ? GLFW_TRUE : GLFW_FALSE);
        display.takeWantedSize();
        handle = glfwCreateWindow(wanted.width(), wanted.height(), title, 0, 0);
        if (handle == 0) {
            throw new IllegalStateException("It needs OpenGL 3.3, and the graphics driver gives none (" + lastError()
                    + "). Update the driver, or set mainspring.window.enabled=false to run headless.");
        }
        if (!offscreen) {
            glfwGetWindowSize(handle, width, height);
            WorkArea.fit(handle, width[0], height[0]);
            glfwShowWindow(handle);
        }
        glfwMakeContextCurrent(handle);
        // GLFW knows whether this context is GLX's, EGL's or the platform's own; LWJGL alone would guess
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(GLFW::glfwGetProcAddress);
        GL.createCapabilities();
        glfwSwapInterval(vsync ? 1 : 0);
    }

    static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return description.get(0) == 0 ? "no reason given" : MemoryUtil.memUTF8(description.get(0));
        }
    }

    /** The fastest monitor's, since the window may be on any of them. */
    static int refreshRate() {
        int fastest = 0;
        PointerBuffer monitors = glfwGetMonitors();
        while (monitors != null && monitors.hasRemaining()) {
            GLFWVidMode mode = glfwGetVideoMode(monitors.get());
            fastest = Math.max(fastest, mode == null ? 0 : mode.refreshRate());
        }
        return fastest;
    }

    /** Applies what the application has changed. */
    void follow() {
        if (!title.equals(wanted.title())) {
            title = wanted.title();
            glfwSetWindowTitle(handle, title);
        }
        if (resizable != wanted.isResizable()) {
            resizable = !resizable;
            glfwSetWindowAttrib(handle, GLFW_RESIZABLE, resizable ? GLFW_TRUE : GLFW_FALSE);
        }
        if (cursorVisible != wanted.isCursorVisible()) {
            cursorVisible = !cursorVisible;
            glfwSetInputMode(handle, GLFW_CURSOR, cursorVisible ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
        }
        if (vsync != wanted.isVsync()) {
            vsync = !vsync;
            glfwSwapInterval(vsync ? 1 : 0);
        }
        // An offscreen surface cannot change its size
        if (!offscreen) {
            followSize();
        }
    }

    /** Reports the framebuffer's size, and says whether there is anything to draw on. */
    boolean measure() {
        glfwGetFramebufferSize(handle, first, second);
        glfwGetWindowContentScale(handle, scale, null);
        display.resized(first[0], second[0], scale[0]);
        return first[0] > 0 && second[0] > 0 && glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_FALSE;
    }

    void present() {
        if (offscreen) {
            // Nothing else would stop frames from piling up in the driver
            GL33C.glFinish();
        } else {
            glfwSwapBuffers(handle);
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        GL.destroy();
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
    }

    private void followSize() {
        if (fullscreen != wanted.isFullscreen()) {
            fullscreen = !fullscreen;
            if (fullscreen) {
                enterFullscreen();
            } else {
                glfwSetWindowMonitor(handle, 0, x[0], y[0], width[0], height[0], GLFW_DONT_CARE);
            }
            // Some drivers forget it when the monitor changes
            glfwSwapInterval(vsync ? 1 : 0);
        }
        Size size = fullscreen ? null : display.takeWantedSize();
        if (size != null) {
            // Windows and X11 size windows in pixels; macOS and Wayland in units that are already scaled
            int platform = glfwGetPlatform();
            float factor = platform == GLFW_PLATFORM_WIN32 || platform == GLFW_PLATFORM_X11 ? wanted.scale() : 1;
            WorkArea.fit(handle, Math.round(size.width() * factor), Math.round(size.height() * factor));
        }
    }

    private void enterFullscreen() {
        glfwGetWindowPos(handle, x, y);
        glfwGetWindowSize(handle, width, height);
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }
}
