package dev.mainspring.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.clock.EngineClock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An application on a free loopback port, with every endpoint exposed, and a client for it. */
final class Server implements AutoCloseable {

    @EnableAutoConfiguration
    static class Application {}

    private final HttpClient client = HttpClient.newHttpClient();
    private final ConfigurableApplicationContext context;

    Server(List<Class<?>> beans, String... properties) {
        context = new SpringApplicationBuilder(Application.class)
                .sources(beans.toArray(Class<?>[]::new))
                .properties(
                        "spring.config.name=none",
                        "spring.main.banner-mode=off",
                        "server.address=127.0.0.1",
                        "server.port=0",
                        "server.shutdown=immediate",
                        "management.endpoints.web.exposure.include=*",
                        "management.endpoint.health.show-details=always",
                        "mainspring.seed=0")
                .properties(properties)
                .run();
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    EngineClock clock() {
        return bean(EngineClock.class);
    }

    /** Of the management port, which is the application's unless it has been set apart. */
    String address() {
        return "127.0.0.1:" + context.getEnvironment().getProperty("local.management.port");
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://" + address() + path));
    }

    HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    HttpResponse<String> get(String path) {
        return send(request(path));
    }

    HttpResponse<String> post(String path, String json) {
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    JsonNode json(String path) {
        HttpResponse<String> response = get(path);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return parse(response.body());
    }

    static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }

    static List<String> each(JsonNode array, String field) {
        return array.valueStream().map(item -> item.get(field).asString()).toList();
    }

    @Override
    public void close() {
        context.close();
    }
}
