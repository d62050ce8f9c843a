package dev.mainspring.clock;

import java.time.Duration;
import java.util.Arrays;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says where a thread is that the engine has given up waiting for. */
final class Stuck {

    private static final Logger log = LoggerFactory.getLogger(Stuck.class);

    private Stuck() {}

    static void report(Thread thread, Duration waited) {
        Throwable stack = new Throwable("The stack of " + thread.getName());
        stack.setStackTrace(thread.getStackTrace());
        log.error(
                "A system has not returned, and the engine goes on without it (waits end after {} ms: see"
                        + " mainspring.clock.shutdown-timeout)",
                waited.toMillis(),
                stack);
    }

    /** A thread that has called {@code System.exit} waits for the shutdown hooks, so they must not wait for it. */
    static boolean isExiting(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"));
    }
}
