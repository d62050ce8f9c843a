package dev.mainspring.clock;

import dev.mainspring.system.Workers;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Waits for a clock's thread that may never return, and says where it is when the engine gives up. */
final class Stuck {

    private static final Logger log = LoggerFactory.getLogger(Stuck.class);

    /** How often a wait looks whether the thread has called {@code System.exit}. */
    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private Stuck() {}

    /**
     * False if the time ran out, the caller was interrupted, or the thread has called {@code System.exit}. That call
     * waits for the shutdown hooks, so they must not wait for it.
     *
     * @param wait waits for at most the given nanoseconds, and says whether the wait is over
     */
    static boolean await(Supplier<@Nullable Thread> thread, long nanos, LongPredicate wait) {
        long start = System.nanoTime();
        for (long left = nanos; !wait.test(Math.min(left, LOOK_NANOS)); ) {
            left = nanos - (System.nanoTime() - start);
            if (left <= 0 || Thread.currentThread().isInterrupted() || isExiting(thread.get())) {
                return false;
            }
        }
        return true;
    }

    static void report(Thread thread, Duration waited) {
        Optional<StackTraceElement[]> exit = exitCall(thread);
        Throwable stack = new Throwable("The stack of " + thread.getName());
        stack.setStackTrace(exit.orElseGet(thread::getStackTrace));
        if (exit.isPresent()) {
            log.info("A system has called System.exit, and the engine goes on without it", stack);
        } else {
            log.error(
                    "A system has not returned, and the engine goes on without it (waits end after {} ms: see"
                            + " mainspring.clock.shutdown-timeout)",
                    waited.toMillis(),
                    stack);
        }
    }

    static boolean isExiting(@Nullable Thread thread) {
        return thread != null && exitCall(thread).isPresent();
    }

    /** The stack of a call of {@code System.exit} by the thread, or by a worker that it is waiting for. */
    private static Optional<StackTraceElement[]> exitCall(Thread thread) {
        StackTraceElement[] own = thread.getStackTrace();
        if (isIn(own, "java.lang.Shutdown")) {
            return Optional.of(own);
        }
        return !isIn(own, Workers.class.getName())
                ? Optional.empty()
                : Thread.getAllStackTraces().values().stream()
                        .filter(stack -> isIn(stack, Workers.class.getName()) && isIn(stack, "java.lang.Shutdown"))
                        .findFirst();
    }

    private static boolean isIn(StackTraceElement[] stack, String className) {
        return Arrays.stream(stack).anyMatch(frame -> frame.getClassName().equals(className));
    }
}
