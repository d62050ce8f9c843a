package arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import arena.Broadcast.Spot;
import arena.Broadcast.Standing;
import arena.Broadcast.Update;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.WebSocket;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.json.JsonMapper;

/** A simulated player. It reads every update, and steers for the nearest coin ten times a second. */
final class Bot implements WebSocket.Listener {

    final Map<Long, Standing> players = new ConcurrentHashMap<>();
    final CompletableFuture<String> goodbye = new CompletableFuture<>();
    final WebSocket socket;
    volatile boolean reading = true;
    volatile long updates;

    private final Map<Long, Spot> spots = new ConcurrentHashMap<>();
    private final StringBuilder text = new StringBuilder();
    private volatile boolean silent;
    private volatile long id = -1;

    Bot(Server server, String name, String room) {
        String query = "/play?name=" + URLEncoder.encode(name, UTF_8) + "&room=" + room;
        socket = server.http
                .newWebSocketBuilder()
                .buildAsync(URI.create(server.url(query).replace("http:", "ws:")), this)
                .join();
    }

    /** Stops steering, so that a test can send in its place. */
    void hush() {
        silent = true;
        long heard = updates;
        await().until(() -> updates > heard + 1);
    }

    int points() {
        return players.getOrDefault(id, new Standing(id, "", 0)).points();
    }

    List<String> names() {
        return players.values().stream().map(Standing::name).sorted().toList();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            if (text.indexOf("\"time\"") >= 0) {
                apply(from, JsonMapper.shared().readValue(text.toString(), Update.class));
            } else if (text.indexOf("{\"goodbye\"") == 0) {
                goodbye.complete(JsonMapper.shared()
                        .readTree(text.toString())
                        .get("goodbye")
                        .asString());
                from.sendClose(WebSocket.NORMAL_CLOSURE, "");
            }
            text.setLength(0);
        }
        if (reading) {
            from.request(1);
        }
        return null;
    }

    private void apply(WebSocket from, Update update) {
        id = Objects.requireNonNullElse(update.you(), id);
        all(update.spots()).forEach(spot -> spots.put(spot.id(), spot));
        all(update.standings()).forEach(player -> players.put(player.id(), player));
        all(update.gone()).forEach(players::remove);
        all(update.gone()).forEach(spots::remove);
        Spot me = spots.get(id);
        if (++updates % 2 == 0 && !silent && me != null) {
            Spot coin = spots.values().stream()
                    .filter(spot -> !players.containsKey(spot.id()))
                    .min(Comparator.comparingDouble(spot -> Math.hypot(spot.x() - me.x(), spot.y() - me.y())))
                    .orElseThrow();
            int x = (coin.x() - me.x()) / 12;
            int y = (coin.y() - me.y()) / 12;
            from.sendText("{\"x\":" + x + ",\"y\":" + y + ",\"seen\":" + update.time() + "}", true);
        }
    }

    private static <T> List<T> all(List<T> items) {
        return items == null ? List.of() : items;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        goodbye.complete(reason);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        goodbye.complete(error.toString());
    }
}
