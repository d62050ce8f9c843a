package dev.mainspring.message;

/**
 * The messages that a system has not read yet, oldest first. Each is given once. Those that a loop does not reach,
 * and those sent while it runs, wait for the next loop.
 */
public interface MessageReader<T> extends Iterable<T> {

    /** How many are unread. */
    int count();

    boolean isEmpty();

    /** Marks them all read. */
    void clear();
}
