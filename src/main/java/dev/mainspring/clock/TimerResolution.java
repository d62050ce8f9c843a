package dev.mainspring.clock;

import dev.mainspring.annotation.Internal;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Makes timed waits on Windows precise to a millisecond instead of 15.6. HotSpot asks Windows for the finer timer, on
 * behalf of the whole process, while any thread sleeps for a time that is no multiple of 10 ms. It does not do so for
 * parking. So one daemon thread sleeps like that for good, and no native code is needed.
 */
@Internal
public final class TimerResolution {

    private static final long NO_MULTIPLE_OF_TEN_MILLIS = 86_400_001;
    private static final AtomicBoolean COARSE =
            new AtomicBoolean(System.getProperty("os.name").startsWith("Windows"));

    private TimerResolution() {}

    /** Call it before waits that must end on time. It does nothing on other systems, or a second time. */
    public static void raise() {
        if (COARSE.get() && COARSE.getAndSet(false)) {
            Thread sleeper = new Thread(TimerResolution::sleep, "timer-resolution");
            sleeper.setDaemon(true);
            // It outlives the application, and must not keep a reloaded application's classes
            sleeper.setContextClassLoader(null);
            sleeper.start();
        }
    }

    private static void sleep() {
        try {
            while (true) {
                Thread.sleep(NO_MULTIPLE_OF_TEN_MILLIS);
            }
        } catch (InterruptedException e) {
            COARSE.set(true);
        }
    }
}
