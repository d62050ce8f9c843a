package dev.mainspring.graphics;

import dev.mainspring.annotation.Internal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Where {@link Window} leaves its wishes for the real window, and the real window its size. Any thread may call. */
@Internal
public final class Display {

    public record ScreenshotRequest(Path file, CompletableFuture<Path> written) {

        public void refuse() {
            written.completeExceptionally(
                    new IllegalStateException(
                            "There is no window to take the screenshot " + file
                                    + " of. One is open while Mainspring.run runs, on a display or with mainspring.window.offscreen=true."));
        }
    }

    volatile String title = "";
    volatile boolean resizable = true;
    volatile boolean fullscreen;
    volatile boolean vsync = true;
    volatile boolean cursorVisible = true;
    volatile int maxFps;
    volatile Color background = Color.BLACK;
    volatile boolean overlay;
    volatile Viewport viewport = new Viewport(1, 1, 1);

    private final List<ScreenshotRequest> screenshots = new ArrayList<>();
    private @Nullable Size wantedSize;
    private boolean open;
    private boolean expected;

    Display() {}

    /** A real window is about to open, so screenshots may wait for it. */
    public synchronized void expect() {
        expected = true;
    }

    public synchronized boolean isOpenOrExpected() {
        return open || expected;
    }

    public synchronized void opened() {
        open = true;
    }

    public void closed() {
        synchronized (this) {
            open = false;
            expected = false;
        }
        takeScreenshots().forEach(ScreenshotRequest::refuse);
    }

    /** A minimised window has no pixels, and keeps the size that it had. */
    public void resized(int width, int height, float scale) {
        Viewport now = viewport;
        if (width > 0 && height > 0 && (width != now.width() || height != now.height() || scale != now.scale())) {
            viewport = new Viewport(width, height, scale > 0 ? scale : 1);
        }
    }

    public synchronized @Nullable Size takeWantedSize() {
        Size size = wantedSize;
        wantedSize = null;
        return size;
    }

    public synchronized boolean wantsScreenshot() {
        return !screenshots.isEmpty();
    }

    public synchronized List<ScreenshotRequest> takeScreenshots() {
        List<ScreenshotRequest> taken = List.copyOf(screenshots);
        screenshots.clear();
        return taken;
    }

    synchronized boolean isOpen() {
        return open;
    }

    synchronized void resize(int width, int height) {
        wantedSize = new Size(width, height);
        if (!open) {
            resized(width, height, viewport.scale());
        }
    }

    synchronized CompletableFuture<Path> screenshot(Path file) {
        var request = new ScreenshotRequest(file, new CompletableFuture<>());
        if (isOpenOrExpected()) {
            screenshots.add(request);
        } else {
            request.refuse();
        }
        return request.written();
    }
}
