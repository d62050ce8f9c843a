package dev.mainspring.actuate;

import static dev.mainspring.actuate.Server.each;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.engine.Engine;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Transient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InspectorTest {

    record Point(float x, double y) {}

    record Odd(
            Point at,
            long big,
            Thread.State state,
            Entity friend,
            Map<String, Integer> bag,
            String nothing,
            Object live,
            @Transient String password)
            implements EntityComponent {}

    record Crowd(List<Integer> members) implements EntityComponent {}

    private Server server;

    @BeforeAll
    void start() {
        server = new Server(List.of(Pond.class), "management.endpoint.inspector.access=unrestricted");
        server.clock().pause();
    }

    @AfterAll
    void close() {
        server.close();
    }

    private String pathOf(String component) {
        return server.json("/actuator/inspector")
                .get("archetypes")
                .valueStream()
                .filter(archetype -> archetype.get("components").toString().contains(component))
                .map(archetype -> "/actuator/inspector/" + archetype.get("id"))
                .findFirst()
                .orElseThrow();
    }

    private JsonNode shown(EntityComponent component) {
        server.bean(Engine.class).execute(world -> world.spawn(component)).join();
        String name = component.getClass().getSimpleName();
        return server.json(pathOf(name)).at("/entities/0/components/" + name);
    }

    @Test
    void pagesGiveEachEntityOnce() {
        List<String> ids = new ArrayList<>();
        for (int offset = 0; offset < 200; offset += 50) {
            ids.addAll(each(server.json(pathOf("Depth") + "?offset=" + offset).get("entities"), "id"));
        }

        assertThat(ids).hasSize(Pond.FISH).doesNotHaveDuplicates();
        assertThat(server.json(pathOf("Depth") + "?offset=2147483647").get("entities"))
                .isEmpty();
    }

    @Test
    void valuesAreExactAndWhatIsNotDataShowsAsItsType() {
        Odd odd = new Odd(
                new Point(0.1f, Double.NaN),
                Long.MAX_VALUE,
                Thread.State.NEW,
                Entity.NONE,
                Map.of("gold", 3),
                null,
                new AtomicReference<>("private"),
                "private");

        assertThat(shown(odd)).isEqualTo(Server.parse("""
                {"at": {"x": 0.1, "y": "NaN"}, "big": "9223372036854775807", "state": "NEW", "friend": "Entity(0v0)",
                 "bag": [["gold", 3]], "nothing": null, "live": "(java.util.concurrent.atomic.AtomicReference)",
                 "password": "(java.lang.String)"}"""));
    }

    @Test
    void aHugeCollectionIsCutShort() {
        JsonNode members = shown(new Crowd(Collections.nCopies(10_000_000, 7))).get("members");

        assertThat(members).hasSize(33);
        assertThat(members.get(32).asString()).isEqualTo("…");
    }

    @Test
    void aSystemThatIsSwitchedOffSitsOutTheSteps() {
        long sinks = count("pond.sink");
        long feeds = count("pond.feed");

        server.post("/actuator/inspector/disable", "{\"system\": \"pond.sink\"}");
        server.post("/actuator/inspector/step", "{\"ticks\": 3}");
        server.post("/actuator/inspector/enable", "{\"system\": \"pond.sink\"}");
        HttpResponse<String> last = server.post("/actuator/inspector/step", "{}");

        assertThat(last.body()).contains("PAUSED");
        assertThat(count("pond.sink")).isEqualTo(sinks + 1);
        assertThat(count("pond.feed")).isEqualTo(feeds + 4);
    }

    private long count(String system) {
        return server.json("/actuator/systems/" + system).get("count").asLong();
    }

    @Test
    void aBadRequestIsToldWhy() {
        refused(server.post("/actuator/inspector/speed", "{\"speed\": 0}"), 400, "speed must be");
        refused(server.post("/actuator/inspector/step", "{\"ticks\": -1}"), 400, "ticks must be");
        refused(server.post("/actuator/inspector/disable", "{\"system\": \"pond.snk\"}"), 400, "pond.sink");
        refused(server.post("/actuator/inspector/rewind", "{}"), 404, "The actions are");
        refused(server.get("/actuator/inspector/0?limit=1000000"), 400, "limit must be");
        refused(server.get("/actuator/inspector/999"), 404, "no archetype 999");
        refused(server.get("/actuator/inspector?room=attic"), 404, "no such room");
    }

    private static void refused(HttpResponse<String> response, int status, String why) {
        assertThat(response.body()).contains(why);
        assertThat(response.statusCode()).isEqualTo(status);
    }

    @Test
    void byDefaultItOnlyReads() {
        try (Server plain = new Server(List.of(Pond.class))) {
            assertThat(plain.post("/actuator/inspector/pause", "{}").statusCode())
                    .isEqualTo(405);
            assertThat(plain.clock().isPaused()).isFalse();
            assertThat(plain.json("/actuator/inspector").get("entities").asInt())
                    .isEqualTo(Pond.FISH);
        }
    }

    @Test
    void behindSpringSecurityOnlyAnOperatorWithThePagesTokenMayPause() {
        try (Server guarded =
                new Server(List.of(Pond.class, Guarded.class), "management.endpoint.inspector.access=unrestricted")) {
            assertThat(List.of("inspector", "profiler", "systems", "ticks"))
                    .allMatch(id -> guarded.get("/actuator/" + id).statusCode() == 401);
            assertThat(pauseAs("viewer", guarded, true)).isEqualTo(403);
            assertThat(pauseAs("operator", guarded, false)).isIn(401, 403);
            assertThat(guarded.clock().isPaused()).isFalse();

            assertThat(pauseAs("operator", guarded, true)).isEqualTo(200);
            assertThat(guarded.clock().isPaused()).isTrue();
        }
    }

    private static int pauseAs(String user, Server guarded, boolean withToken) {
        String login = "Basic " + HttpHeaders.encodeBasicAuth(user, "secret", UTF_8);
        HttpResponse<String> page =
                guarded.send(guarded.request("/actuator/profiler").header("Authorization", login));
        String setup = HtmlUtils.htmlUnescape(page.body().replaceAll("(?s).*data-setup=\"([^\"]*)\".*", "$1"));
        String token = Server.parse(setup).at("/headers/X-CSRF-TOKEN").asString();
        return guarded.send(guarded.request("/actuator/inspector/pause")
                        .header("Authorization", login)
                        .header(
                                "Cookie",
                                page.headers().firstValue("Set-Cookie").orElseThrow())
                        .header("X-CSRF-TOKEN", withToken ? token : "none")
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.noBody()))
                .statusCode();
    }
}
