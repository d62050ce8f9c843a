package arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mainspring.engine.Engine;
import jakarta.annotation.PreDestroy;
import jakarta.websocket.Session;
import java.net.URLDecoder;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.adapter.NativeWebSocketSession;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Where what clients say is checked, on the web server's threads, and becomes messages for their rooms. */
@Component
class Gate extends TextWebSocketHandler {

    private static final int MAX_NAME = 24;
    private static final int MAX_INPUT_BYTES = 256;
    private static final int MAX_INPUTS_A_SECOND = 200;
    private static final int LINGER_SECONDS = 5;

    /** The container hands over a connection's messages one at a time. */
    private static final class Visitor {
        final CompletableFuture<Void> gone = new CompletableFuture<>();
        Connection connection;
        Engine room;
        long second;
        int inputs;
    }

    private final Lobby lobby;
    private final Map<String, Visitor> visitors = new ConcurrentHashMap<>();
    private final ExecutorService writers = Executors.newFixedThreadPool(2);
    private final ExecutorService closers = Executors.newFixedThreadPool(16);

    Gate(Lobby lobby) {
        this.lobby = lobby;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        session.setTextMessageSizeLimit(MAX_INPUT_BYTES);
        String name = parameter(session, "name");
        String room = parameter(session, "room");
        Visitor visitor = new Visitor();
        Session socket = ((NativeWebSocketSession) session).getNativeSession(Session.class);
        visitor.connection = new Connection(
                socket, writers, CompletableFuture.delayedExecutor(LINGER_SECONDS, TimeUnit.SECONDS, closers));
        visitors.put(session.getId(), visitor);
        if (name.isEmpty() || !isName(name) || !isName(room)) {
            visitor.connection.close("A name has 1 to " + MAX_NAME + " characters, on one line");
        } else {
            visitor.room = lobby.join(visitor.connection, name, room);
        }
    }

    private static String parameter(WebSocketSession session, String key) {
        String value = UriComponentsBuilder.fromUri(session.getUri())
                .build()
                .getQueryParams()
                .getFirst(key);
        return value == null ? "" : URLDecoder.decode(value, UTF_8).strip();
    }

    private static boolean isName(String text) {
        return text.codePointCount(0, text.length()) <= MAX_NAME && text.chars().noneMatch(Character::isISOControl);
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage message) {
        Visitor visitor = visitors.get(session.getId());
        if (visitor == null || visitor.connection.isClosing()) {
            return;
        }
        long second = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
        visitor.inputs = second == visitor.second ? visitor.inputs + 1 : 1;
        visitor.second = second;
        if (visitor.inputs > MAX_INPUTS_A_SECOND) {
            visitor.connection.close("Too many messages");
            return;
        }
        try {
            JsonNode input = JsonMapper.shared().readTree(message.getPayload());
            visitor.room.trySend(new Match.Steer(
                    visitor.connection,
                    input.required("x").intValue(),
                    input.required("y").intValue(),
                    input.required("seen").doubleValue()));
        } catch (JacksonException | IllegalArgumentException e) {
            visitor.connection.close("An input is JSON with the numbers x, y and seen");
        }
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        Visitor visitor = visitors.remove(session.getId());
        if (visitor != null) {
            lobby.leave(visitor.connection);
            visitor.gone.complete(null);
        }
    }

    /** The rooms have ended by now, and the web server stops next: give the final scores a moment to get out. */
    @EventListener
    void seeOff(ContextClosedEvent event) {
        CompletableFuture.allOf(
                        visitors.values().stream().map(visitor -> visitor.gone).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, LINGER_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    @PreDestroy
    void stop() {
        writers.shutdown();
        closers.shutdown();
    }
}
