package dev.mainspring.message;

/** Sends messages to every reader of their type or of a supertype. */
public interface MessageWriter<T> {

    /** Readers that run later in this tick see it in this tick, and the others in their next run. */
    void send(T message);
}
