package dev.mainspring.glfw;

import static org.lwjgl.glfw.GLFW.*;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Graphics;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.lwjgl.system.Platform;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens the window, if there can be one, and keeps it for as long as the engine runs. */
@Internal
public final class GlfwWindow implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(GlfwWindow.class);
    private static final long CLOSE_TIMEOUT_SECONDS = 5;

    private final EngineRuntime engine;
    private final Graphics graphics;
    private final boolean enabled;
    private final boolean offscreen;

    /** Held while native code may run. A JVM that exits in the middle of that crashes in the driver. */
    private final ReentrantLock inUse = new ReentrantLock();

    private volatile boolean closed;

    public GlfwWindow(EngineRuntime engine, Graphics graphics, boolean enabled, boolean offscreen) {
        this.engine = engine;
        this.graphics = graphics;
        this.enabled = enabled;
        this.offscreen = offscreen;
    }

    /** Says that {@link #run} will be called, so that screenshots may wait for the window. */
    public void expect() {
        graphics.display().expect();
    }

    /** On the main thread. Returns when the engine is ending, or at once if it runs headless. */
    public void run() {
        inUse.lock();
        try {
            if (!closed) {
                initialise().ifPresentOrElse(why -> log.info("Running headless, with no window: {}", why), this::show);
            }
        } catch (IllegalStateException e) {
            fail(e);
        } finally {
            graphics.display().closed();
            inUse.unlock();
        }
    }

    /** From any thread, once the engine has ended: waits until the window is gone. */
    @Override
    public void close() {
        closed = true;
        try {
            if (inUse.tryLock(CLOSE_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                inUse.unlock();
            } else {
                log.warn("The window did not close in {} seconds: the display does not answer", CLOSE_TIMEOUT_SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Starts GLFW, or says why there can be no window. */
    private Optional<String> initialise() {
        if (!enabled) {
            return Optional.of("mainspring.window.enabled is false");
        }
        FirstThread firstThread = FirstThread.ofThisProcess();
        firstThread.requireFlagIfPackaged();
        return firstThread.obstacle().or(() -> {
            try {
                glfwInitHint(GLFW_PLATFORM, offscreen ? GLFW_PLATFORM_NULL : desktop());
                // In a macOS bundle, GLFW would change the directory that relative paths start from
                glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
                return glfwInit()
                        ? Optional.empty()
                        : Optional.of("there is no display (" + NativeWindow.lastError() + ")");
            } catch (LinkageError e) {
                return Optional.of("GLFW does not load on this platform (" + e + ")");
            }
        });
    }

    /** Left to choose, GLFW tries Wayland where there is none, and that prints an error of its own. */
    private static int desktop() {
        boolean x11 = Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null;
        return x11 ? GLFW_PLATFORM_X11 : GLFW_ANY_PLATFORM;
    }

    private void show() {
        try (NativeWindow window = new NativeWindow(graphics.window(), graphics.display(), offscreen)) {
            new WindowLoop(window, engine, graphics).run();
        } catch (RuntimeException | Error e) {
            fail(e);
        } finally {
            glfwTerminate();
        }
    }

    private void fail(Throwable e) {
        if (e.getCause() != null && "Shutdown in progress".equals(e.getCause().getMessage())) {
            // A signal came while the window opened, and LWJGL could no longer add its shutdown hook
            return;
        }
        if (e instanceof IllegalStateException) {
            log.error("The window failed, and the engine ends. {}", e.getMessage());
        } else {
            log.error("The window failed, and the engine ends", e);
        }
        engine.exit(1);
    }
}
