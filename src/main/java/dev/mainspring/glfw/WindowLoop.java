package dev.mainspring.glfw;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetString;

import dev.mainspring.clock.TimerResolution;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Display;
import dev.mainspring.graphics.Display.ScreenshotRequest;
import dev.mainspring.graphics.DrawList;
import dev.mainspring.graphics.Graphics;
import dev.mainspring.graphics.Window;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.ReflectionUtils;

/**
 * The main thread's work: poll events, ask the clock thread for a frame, draw it. Only this thread ever waits for the
 * other, so nothing that holds up the window holds up the ticks.
 */
final class WindowLoop {

    private static final Logger log = LoggerFactory.getLogger(WindowLoop.class);

    /** No wait is longer, so that gamepads, settings and the engine's end are noticed in time. */
    private static final long POLL_NANOS = 10_000_000;

    /** So long the desktop may be kept waiting for a frame, while it drags or resizes the window. */
    private static final long REDRAW_NANOS = 100_000_000;

    private final NativeWindow window;
    private final EngineRuntime engine;
    private final Graphics graphics;
    private final Window settings;
    private final Display display;
    private final Renderer renderer = new Renderer();
    private final FramePace pace = new FramePace(System.nanoTime());
    private final int refreshRate = NativeWindow.refreshRate();
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> new Thread(work, "mainspring-screenshots"));
    private @Nullable CompletableFuture<DrawList> requested;
    private List<ScreenshotRequest> screenshots = List.of();
    private @Nullable GLFWKeyCallback inputKeys;
    private boolean drawing;

    /** What went wrong in a callback, where nothing may be thrown. */
    private @Nullable Throwable failure;

    WindowLoop(NativeWindow window, EngineRuntime engine, Graphics graphics) {
        this.window = window;
        this.engine = engine;
        this.graphics = graphics;
        settings = graphics.window();
        display = graphics.display();
    }

    void run() {
        CompletableFuture<Integer> ending = engine.lifetime().ending();
        GlfwInput input = new GlfwInput(window.handle, engine);
        // GLFW has room for one key callback, so this one hands each key on to that of the input
        inputKeys = glfwSetKeyCallback(window.handle, this::onKey);
        drawFromCallbacks();
        TimerResolution.raise();
        window.measure();
        display.opened();
        log.info("Opened a window of {} x {} on {}", settings.width(), settings.height(), glGetString(GL_RENDERER));
        try {
            while (!ending.isDone()) {
                glfwPollEvents();
                if (failure != null) {
                    ReflectionUtils.rethrowRuntimeException(failure);
                }
                input.poll();
                window.follow();
                if (glfwWindowShouldClose(window.handle)) {
                    engine.exit(0);
                } else {
                    turn();
                }
            }
        } finally {
            finishScreenshots();
            if (inputKeys != null) {
                inputKeys.free();
            }
        }
    }

    /** Windows and macOS do not return from polling while the window is dragged or resized, but they call these. */
    void drawFromCallbacks() {
        glfwSetWindowRefreshCallback(window.handle, handle -> redraw());
        glfwSetWindowPosCallback(window.handle, (handle, x, y) -> {
            if (pace.nanosUntilDue(System.nanoTime()) <= 0) {
                redraw();
            }
        });
    }

    private void turn() {
        boolean visible = window.measure();
        pace.limit(settings.maxFps(), settings.isVsync(), refreshRate);
        long now = System.nanoTime();
        if (requested == null) {
            long wait = visible || display.wantsScreenshot() ? pace.nanosUntilDue(now) : POLL_NANOS;
            if (wait > 0) {
                glfwWaitEventsTimeout(Math.min(wait, POLL_NANOS) / 1e9);
                // With no display there are no events, and GLFW does not wait
                LockSupport.parkNanos(window.offscreen ? Math.min(wait, POLL_NANOS) : 0);
                return;
            }
        }
        drawWithin(POLL_NANOS);
    }

    private void redraw() {
        try {
            if (!drawing && failure == null && !engine.isEnding() && window.measure()) {
                drawWithin(REDRAW_NANOS);
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    /** Asks for a frame unless one is on its way, and draws it if it comes in time. */
    private void drawWithin(long nanos) {
        long now = System.nanoTime();
        if (requested == null) {
            pace.frameStarted(now);
            Thread main = Thread.currentThread();
            // Taken first, so that a screenshot shows what was done before it was asked for
            screenshots = display.takeScreenshots();
            requested = graphics.requestFrame();
            var unused = requested.thenRun(() -> LockSupport.unpark(main));
        }
        while (!requested.isDone() && System.nanoTime() - now < nanos) {
            LockSupport.parkNanos(now + nanos - System.nanoTime());
        }
        if (requested.isDone()) {
            DrawList list = requested.join();
            requested = null;
            drawing = true;
            renderer.draw(list);
            screenshots.forEach(request -> save(new Screenshot(list.width(), list.height()), request));
            screenshots = List.of();
            window.present();
            drawing = false;
        }
    }

    private void onKey(long handle, int key, int scancode, int action, int modifiers) {
        if (key == GLFW_KEY_F3 && action == GLFW_PRESS) {
            settings.setOverlayVisible(!settings.isOverlayVisible());
        }
        if (inputKeys != null) {
            inputKeys.invoke(handle, key, scancode, action, modifiers);
        }
    }

    private void save(Screenshot screenshot, ScreenshotRequest request) {
        writer.execute(() -> {
            try {
                request.written().complete(screenshot.write(request.file()));
            } catch (RuntimeException e) {
                log.error("{}", e.getMessage());
                request.written().completeExceptionally(e);
            }
        });
    }

    private void finishScreenshots() {
        screenshots.forEach(ScreenshotRequest::refuse);
        writer.shutdown();
        try {
            writer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
