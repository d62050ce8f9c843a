package dev.mainspring.engine;

/**
 * The message that arrives in place of the result of one of the {@link Tasks}. The log has the stack trace.
 *
 * @param label the one that the task was started with
 * @param reason the exception's class and message, or a sentence that says that the task was lost in a load
 */
public record TaskFailed(String label, String reason) {}
