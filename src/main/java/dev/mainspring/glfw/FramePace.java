package dev.mainspring.glfw;

/** Spaces frames evenly under a cap. After a slow frame it goes on from there, and never hurries to catch up. */
final class FramePace {

    /** Vsync throttles nothing on some displays, so a cap backs it up: a little above, to leave real vsync the lead. */
    private static final double VSYNC_MARGIN = 1.05;

    private static final int USUAL_REFRESH_RATE = 60;

    private long lastNanos;
    private long periodNanos;

    FramePace(long nowNanos) {
        lastNanos = nowNanos - 1_000_000_000;
    }

    /** A refresh rate of 0 is an unknown one. */
    void limit(int maxFps, boolean vsync, int refreshRate) {
        double synced = (refreshRate > 0 ? refreshRate : USUAL_REFRESH_RATE) * VSYNC_MARGIN;
        double fps = Math.min(maxFps > 0 ? maxFps : Double.MAX_VALUE, vsync ? synced : Double.MAX_VALUE);
        periodNanos = (long) (1e9 / fps);
    }

    long nanosUntilDue(long nowNanos) {
        return lastNanos + periodNanos - nowNanos;
    }

    /** A frame may be early, when the desktop asks for it. */
    void frameStarted(long nowNanos) {
        long late = -nanosUntilDue(nowNanos);
        lastNanos = late >= 0 && late < periodNanos / 2 ? lastNanos + periodNanos : nowNanos;
    }
}
