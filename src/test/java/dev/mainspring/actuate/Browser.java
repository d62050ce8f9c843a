package dev.mainspring.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One tab of a headless Chromium, driven through the DevTools protocol. It can reach nothing but loopback. */
final class Browser implements AutoCloseable, WebSocket.Listener {

    /** Every address that a page has asked for, and every script error or breach of its security policy. */
    final List<String> requests = new CopyOnWriteArrayList<>();

    final List<String> errors = new CopyOnWriteArrayList<>();

    private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
    private final StringBuilder message = new StringBuilder();
    private final Process process;
    private final WebSocket socket;
    private Map<String, Object> session = Map.of();

    Browser(Path folder) throws IOException {
        Path log = folder.resolve("chromium.log");
        process = Programs.start(
                log,
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + folder.resolve("profile"));
        try {
            URI address = URI.create(Programs.awaitLogged(log, "DevTools listening on (\\S+)\\R"));
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(address, this)
                    .join();
            JsonNode tab = call(
                    "Target.createTarget",
                    Map.of("url", "about:blank", "newWindow", true, "width", 1500, "height", 1000));
            JsonNode attached = call("Target.attachToTarget", Map.of("targetId", tab.get("targetId"), "flatten", true));
            session = Map.of("sessionId", attached.get("sessionId"));
            List.of("Runtime", "Network", "Log").forEach(domain -> call(domain + ".enable", Map.of()));
        } catch (RuntimeException e) {
            Programs.end(process);
            throw e;
        }
    }

    void open(String address) {
        call("Page.navigate", Map.of("url", "about:blank"));
        requests.clear();
        errors.clear();
        call("Page.navigate", Map.of("url", address));
    }

    JsonNode evaluate(String script) {
        JsonNode answer = call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true));
        assertThat(answer.get("exceptionDetails")).isNull();
        return answer.at("/result/value");
    }

    /** The text of each element that the selector finds. */
    List<String> texts(String selector) {
        return evaluate("[...document.querySelectorAll(`%s`)].map(e => e.textContent)".formatted(selector))
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    void awaitText(String selector, String text) {
        Programs.patiently()
                .untilAsserted(() -> assertThat(String.join("\n", texts(selector)))
                        .as("%s, with errors %s", selector, errors)
                        .contains(text));
    }

    void click(String selector) {
        awaitPresent(selector);
        evaluate("document.querySelector(`%s`).click()".formatted(selector));
    }

    void awaitPresent(String selector) {
        Programs.patiently()
                .untilAsserted(() -> assertThat(texts(selector))
                        .as("%s, with errors %s", selector, errors)
                        .isNotEmpty());
    }

    private JsonNode call(String method, Map<String, Object> parameters) {
        int id = answers.size();
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        answers.put(id, answer);
        var command = JsonMapper.shared().createObjectNode().put("id", id).put("method", method);
        session.forEach(command::putPOJO);
        socket.sendText(JsonMapper.shared().writeValueAsString(command.putPOJO("params", parameters)), true)
                .join();
        JsonNode reply = answer.orTimeout(60, TimeUnit.SECONDS).join();
        return reply.path("result");
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
            receive(Server.parse(message.toString()));
            message.setLength(0);
        }
        from.request(1);
        return null;
    }

    private void receive(JsonNode json) {
        String event = json.path("method").asString("");
        if (json.has("id")) {
            answers.get(json.get("id").asInt()).complete(json);
        } else if (event.equals("Network.requestWillBeSent")) {
            requests.add(json.at("/params/request/url").asString());
        } else if (event.equals("Runtime.exceptionThrown")
                || json.at("/params/entry/source").asString("").equals("security")) {
            errors.add(json.toString());
        }
    }

    @Override
    public void close() {
        Programs.end(process);
    }
}
