package dev.mainspring.clock;

import java.time.Duration;
import java.util.function.Consumer;

/** Fires the engine's ticks, and runs background jobs between its start and its stop. Any thread may call it. */
public interface EngineClock {

    /** Starts or resumes ticking and the repeating jobs. Spring calls it once start-up has run. */
    void start();

    /** Ends ticking and interrupts the jobs. From outside a system, it returns when the current tick has ended. */
    void stop();

    /** Whether it is between a start and a stop. A paused clock is running. */
    boolean isRunning();

    /** Holds the ticks back, while jobs, frames and {@code Engine.submit} go on. It waits as {@link #stop} does. */
    void pause();

    /** Ticks again from now on. The time of the pause is not made up. */
    void resume();

    boolean isPaused();

    /**
     * Pauses, and runs this many ticks at once. From outside a system, it returns when they have run. In manual mode they
     * run on the caller's thread, and what a system throws comes out here.
     */
    void step(int ticks);

    /** Scales the rate of ticks against real time. The step that systems see stays the same. */
    void setSpeed(double speed);

    double speed();

    /**
     * Returns when the clock is running.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted, or the engine has ended
     */
    void awaitStart();

    /**
     * Sleeps to within microseconds, and returns how long it was. An interrupt, such as a job gets at a stop, ends it
     * early and stays set.
     */
    Duration sleep(Duration duration);

    /** Runs the body again and again, on a thread of its own, whenever the clock is running. A throw ends it for good. */
    void job(Runnable body);

    default <T> void job(Consumer<T> body, T argument) {
        job(() -> body.accept(argument));
    }

    /** Runs the body once, on a thread of its own, as soon as the clock is running. */
    void oneshot(Runnable body);

    default <T> void oneshot(Consumer<T> body, T argument) {
        oneshot(() -> body.accept(argument));
    }
}
