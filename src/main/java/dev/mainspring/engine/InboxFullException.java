package dev.mainspring.engine;

/** More messages or tasks wait for the engine than {@code mainspring.inbox.capacity} allows. */
public final class InboxFullException extends IllegalStateException {

    InboxFullException(int capacity) {
        super("The engine's inbox is full: " + capacity + " are waiting. Send less, use trySend for what may be"
                + " dropped, or raise mainspring.inbox.capacity");
    }
}
