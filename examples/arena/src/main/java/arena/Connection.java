package arena;

import jakarta.websocket.CloseReason;
import jakarta.websocket.CloseReason.CloseCodes;
import jakarta.websocket.SendResult;
import jakarta.websocket.Session;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;

/** A WebSocket behind a bounded outbox. A room only adds to that: other threads write, one message at a time. */
final class Connection implements Client {

    private static final Logger log = LoggerFactory.getLogger(Connection.class);

    /** Five seconds of updates. */
    static final int OUTBOX = 100;

    private final Session socket;
    private final Executor writers;
    private final Executor closers;
    private final Queue<String> outbox = new ArrayDeque<>();
    private boolean writing;
    private String goodbye;

    /**
     * @param closers hang up, a while after the goodbye, on a client that has not done so itself
     */
    Connection(Session socket, Executor writers, Executor closers) {
        this.socket = socket;
        this.writers = writers;
        this.closers = closers;
        // A write that the client never takes fails after this, so that no goodbye waits for ever behind it.
        socket.getAsyncRemote().setSendTimeout(5_000);
    }

    @Override
    public synchronized void send(String json) {
        if (goodbye != null) {
            return;
        }
        if (outbox.size() == OUTBOX) {
            outbox.clear();
            close("Your connection fell behind");
        } else {
            outbox.add(json);
            startWriting();
        }
    }

    @Override
    public synchronized void close(String reason) {
        if (goodbye == null) {
            goodbye = reason;
            outbox.add(JsonMapper.shared().writeValueAsString(Map.of("goodbye", reason)));
            startWriting();
        }
    }

    synchronized boolean isClosing() {
        return goodbye != null;
    }

    private void startWriting() {
        if (!writing) {
            writing = true;
            next();
        }
    }

    private synchronized void next() {
        String json = outbox.poll();
        if (json != null) {
            writers.execute(() -> write(json));
        } else if (goodbye != null) {
            closers.execute(this::hangUp);
        } else {
            writing = false;
        }
    }

    private void write(String json) {
        try {
            socket.getAsyncRemote().sendText(json, this::written);
        } catch (IllegalStateException closed) {
            written(new SendResult(socket, closed));
        }
    }

    private synchronized void written(SendResult result) {
        if (!result.isOK()) {
            outbox.clear();
            close("Your connection broke");
        }
        next();
    }

    private void hangUp() {
        try {
            socket.close(new CloseReason(CloseCodes.GOING_AWAY, goodbye));
        } catch (IOException | IllegalStateException e) {
            log.debug("A connection was already gone", e);
        }
    }
}
