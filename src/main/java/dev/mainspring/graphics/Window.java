package dev.mainspring.graphics;

import dev.mainspring.system.SystemId;
import dev.mainspring.world.Entity;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The application's window. The bean exists headless too, where it keeps its settings and shows nothing. Any thread
 * may call it, unless a method says otherwise; a change shows by the next frame.
 */
public final class Window {

    /** The longest side, in pixels, that {@link #setSize} takes. */
    public static final int MAX_SIZE = 16384;

    private final Display display;
    private final FrameBuilder builder;
    private final TransformHistory history;
    private final Consumer<SystemId> appendToRender;

    Window(Display display, FrameBuilder builder, TransformHistory history, Consumer<SystemId> appendToRender) {
        this.display = display;
        this.builder = builder;
        this.history = history;
        this.appendToRender = appendToRender;
    }

    /** Runs that system in every frame from now on, after the other {@code RENDER} systems. */
    public void onRender(SystemId system) {
        appendToRender.accept(system);
    }

    /** False when headless, and during start-up. */
    public boolean isOpen() {
        return display.isOpen();
    }

    /** In pixels. */
    public int width() {
        return display.viewport.width();
    }

    public int height() {
        return display.viewport.height();
    }

    /** How much the desktop enlarges things: 1 on an ordinary display, perhaps 1.5 or 2 on a HiDPI one. */
    public float scale() {
        return display.viewport.scale();
    }

    /** Asks for a size in pixels at scale 1. It shrinks to fit the screen. In full screen it applies on leaving. */
    public void setSize(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "A window's sides must be from 1 to %d pixels, not %d x %d.".formatted(MAX_SIZE, width, height));
        }
        display.resize(width, height);
    }

    public String title() {
        return display.title;
    }

    public void setTitle(String title) {
        display.title = title.replace('\0', ' ');
    }

    public boolean isResizable() {
        return display.resizable;
    }

    public void setResizable(boolean resizable) {
        display.resizable = resizable;
    }

    public boolean isFullscreen() {
        return display.fullscreen;
    }

    /** Fills the primary monitor at its current resolution. */
    public void setFullscreen(boolean fullscreen) {
        display.fullscreen = fullscreen;
    }

    public boolean isVsync() {
        return display.vsync;
    }

    public void setVsync(boolean vsync) {
        display.vsync = vsync;
    }

    public int maxFps() {
        return display.maxFps;
    }

    /** 0 leaves the pace to vsync, or sets none if that is off. */
    public void setMaxFps(int maxFps) {
        if (maxFps < 0) {
            throw new IllegalArgumentException("The frame cap must be 0 (none) or more, not " + maxFps + ".");
        }
        display.maxFps = maxFps;
    }

    public boolean isCursorVisible() {
        return display.cursorVisible;
    }

    public void setCursorVisible(boolean visible) {
        display.cursorVisible = visible;
    }

    public Color background() {
        return display.background;
    }

    public void setBackground(Color background) {
        display.background = Objects.requireNonNull(background, "background");
    }

    public boolean isOverlayVisible() {
        return display.overlay;
    }

    /** The figures that F3 shows and hides. */
    public void setOverlayVisible(boolean visible) {
        display.overlay = visible;
    }

    public Camera camera() {
        return builder.camera;
    }

    /** To follow something that moves, use {@link Canvas#camera} and {@link Frame#transform}, which are smooth. */
    public void setCamera(Camera camera) {
        builder.camera = Objects.requireNonNull(camera, "camera");
    }

    /**
     * Draws the entity where this tick leaves it, and not on its way there. Unlike {@link Transform#teleportTo}, it
     * works however the new transform was made. It changes nothing in the world.
     */
    public void skipBlend(Entity entity) {
        history.jump(entity);
    }

    /** The world point under a pixel, such as the cursor's. */
    public Point toWorld(float pixelX, float pixelY) {
        return builder.camera.view(display.viewport).toUnits(pixelX, pixelY);
    }

    /** The pixel at which a world point shows. */
    public Point toScreen(float worldX, float worldY) {
        return builder.camera.view(display.viewport).toPixels(worldX, worldY);
    }

    /**
     * Reads a texture now rather than when it is first drawn, and gives its size in pixels. Call it from a system.
     *
     * @throws java.io.UncheckedIOException if the file is missing or damaged
     */
    public Size load(Texture texture) {
        return builder.images.load(texture);
    }

    /** As {@link Canvas#measure}, for laying out before any frame. Call it from a system. */
    public Size measure(String text, TextStyle style) {
        return builder.typesetter.measure(text, style);
    }

    /** Writes the next frame as a PNG file. The future fails if there is no window. Never wait for it in a system. */
    public CompletableFuture<Path> screenshot(Path file) {
        return display.screenshot(file);
    }
}
