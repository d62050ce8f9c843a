package dev.mainspring.glfw;

import static org.lwjgl.glfw.GLFW.*;

import org.lwjgl.PointerBuffer;

/** The part of a monitor that task bars and a window's own frame leave for its content, in window coordinates. */
record WorkArea(int x, int y, int width, int height) {

    /** Gives a window that size, made smaller in proportion if it would not fit, and moves it back from the edges. */
    static void fit(long window, int width, int height) {
        int[] x = {0};
        int[] y = {0};
        // Wayland neither tells nor takes a window's position
        boolean movable = glfwGetPlatform() != GLFW_PLATFORM_WAYLAND;
        if (movable) {
            glfwGetWindowPos(window, x, y);
        }
        WorkArea area = around(x[0], y[0]).withoutFrameOf(window);
        if (area.width <= 0 || area.height <= 0) {
            glfwSetWindowSize(window, width, height);
            return;
        }
        double factor = Math.min(1, Math.min((double) area.width / width, (double) area.height / height));
        int fittedWidth = Math.max(1, (int) Math.round(width * factor));
        int fittedHeight = Math.max(1, (int) Math.round(height * factor));
        glfwSetWindowSize(window, fittedWidth, fittedHeight);
        int lastX = area.x + area.width - fittedWidth;
        int lastY = area.y + area.height - fittedHeight;
        if (movable && (x[0] > lastX || y[0] > lastY)) {
            glfwSetWindowPos(window, Math.min(x[0], lastX), Math.min(y[0], lastY));
        }
    }

    /** That of the monitor which shows the point, or else of the primary one. It is empty if there is no monitor. */
    private static WorkArea around(int pointX, int pointY) {
        PointerBuffer monitors = glfwGetMonitors();
        WorkArea area = new WorkArea(0, 0, 0, 0);
        if (monitors == null) {
            return area;
        }
        // Backwards, since the primary monitor is the first
        for (int i = monitors.limit() - 1; i >= 0; i--) {
            area = of(monitors.get(i));
            if (pointX >= area.x && pointX < area.x + area.width && pointY >= area.y && pointY < area.y + area.height) {
                break;
            }
        }
        return area;
    }

    private static WorkArea of(long monitor) {
        int[] x = {0};
        int[] y = {0};
        int[] width = {0};
        int[] height = {0};
        glfwGetMonitorWorkarea(monitor, x, y, width, height);
        float[] scale = {1};
        // There GLFW measures monitors in pixels, and windows in scaled units
        if (glfwGetPlatform() == GLFW_PLATFORM_WAYLAND) {
            glfwGetMonitorContentScale(monitor, scale, null);
        }
        return new WorkArea(x[0], y[0], (int) (width[0] / scale[0]), (int) (height[0] / scale[0]));
    }

    private WorkArea withoutFrameOf(long window) {
        int[] left = {0};
        int[] top = {0};
        int[] right = {0};
        int[] bottom = {0};
        glfwGetWindowFrameSize(window, left, top, right, bottom);
        return new WorkArea(x + left[0], y + top[0], width - left[0] - right[0], height - top[0] - bottom[0]);
    }
}
