package dev.mainspring.replay;

/** A playback is not, or cannot be, the run that was recorded. It ends the engine with the code 1. */
public final class ReplayException extends RuntimeException {
    ReplayException(String message) {
        // No stack trace: the place that matters is in the recording
        super(message, null, true, false);
    }
}
