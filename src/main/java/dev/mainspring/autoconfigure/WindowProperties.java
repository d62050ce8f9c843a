package dev.mainspring.autoconfigure;

import static dev.mainspring.autoconfigure.MainspringProperties.require;

import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Window;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * How the window starts. The Window bean changes most of this later.
 *
 * @param enabled Whether Mainspring.run opens a window where there is a display.
 * @param title Title of the window. If unset, the application's name.
 * @param width Width in pixels on an ordinary display. A HiDPI display scales it.
 * @param height Height in pixels on an ordinary display. A HiDPI display scales it.
 * @param resizable Whether the user may resize the window.
 * @param fullscreen Whether the window fills the primary monitor.
 * @param vsync Whether frames wait for the monitor.
 * @param maxFps Most frames a second, or 0 for no cap besides vsync.
 * @param background Colour behind everything, as "#rrggbb".
 * @param overlay Whether the figures that F3 toggles show from the start.
 * @param offscreen Whether to draw through EGL with no display, for screenshots and benchmarks on a Linux server.
 */
@ConfigurationProperties("mainspring.window")
record WindowProperties(
        @DefaultValue("true") boolean enabled,
        @Nullable String title,
        @DefaultValue("1280") int width,
        @DefaultValue("720") int height,
        @DefaultValue("true") boolean resizable,
        @DefaultValue("false") boolean fullscreen,
        @DefaultValue("true") boolean vsync,
        @DefaultValue("0") int maxFps,
        @DefaultValue("#000000") Color background,
        @DefaultValue("false") boolean overlay,
        @DefaultValue("false") boolean offscreen) {

    WindowProperties {
        String sides = "must be from 1 to " + Window.MAX_SIZE;
        require(width >= 1 && width <= Window.MAX_SIZE, "window.width", width, sides);
        require(height >= 1 && height <= Window.MAX_SIZE, "window.height", height, sides);
        require(maxFps >= 0, "window.max-fps", maxFps, "must be 0 (no cap) or more");
    }

    void applyTo(Window window, String applicationName) {
        window.setTitle(title == null ? applicationName : title);
        window.setSize(width, height);
        window.setResizable(resizable);
        window.setFullscreen(fullscreen);
        window.setVsync(vsync);
        window.setMaxFps(maxFps);
        window.setBackground(background);
        window.setOverlayVisible(overlay);
    }
}
