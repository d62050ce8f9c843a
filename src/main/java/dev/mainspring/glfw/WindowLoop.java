package dev.mainspring.glfw;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glGetString;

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

/**
 * The main thread's work: poll events, ask the clock thread for a frame, draw it. Only this thread ever waits for the
 * other, so nothing that holds up the window holds up the ticks.
 */
final class WindowLoop {

    private static final Logger log = LoggerFactory.getLogger(WindowLoop.class);

    /** No wait is longer, so that gamepads, settings and the engine's end are noticed in time. */
    private static final long POLL_NANOS = 10_000_000;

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

    WindowLoop(NativeWindow window, EngineRuntime engine, Graphics graphics) {
        this.window = window;
        this.engine = engine;
        this.graphics = graphics;
        settings = graphics.window();
        display = graphics.display();
    }

    void run() {
        CompletableFuture<Integer> ending = engine.ending();
        GlfwInput input = new GlfwInput(window.handle, engine);
        // GLFW has room for one key callback, so this one hands each key on to that of the input
        inputKeys = glfwSetKeyCallback(window.handle, this::onKey);
        window.measure();
        display.opened();
        log.info("Opened a window of {} x {} on {}", settings.width(), settings.height(), glGetString(GL_RENDERER));
        try {
            while (!ending.isDone()) {
                glfwPollEvents();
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
            pace.frameStarted(now);
            Thread main = Thread.currentThread();
            // Taken first, so that a screenshot shows what was done before it was asked for
            screenshots = display.takeScreenshots();
            requested = graphics.requestFrame();
            var unused = requested.thenRun(() -> LockSupport.unpark(main));
        }
        if (!requested.isDone()) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        if (requested.isDone()) {
            DrawList list = requested.join();
            requested = null;
            renderer.draw(list);
            screenshots.forEach(request -> save(new Screenshot(list.width(), list.height()), request));
            screenshots = List.of();
            window.present();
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
