package dev.mainspring.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.engine.Engine;
import dev.mainspring.room.Rooms;
import dev.mainspring.world.EntityComponent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ProfilerPageTest {

    private static final String MARKUP = "</script><img src=x onerror=\"document.title='taken'\">&amp;#?";

    record Label(String text) implements EntityComponent {}

    private Browser browser;

    @BeforeAll
    void startChromium(@TempDir Path folder) throws IOException {
        browser = new Browser(folder);
    }

    @AfterEach
    void noScriptHasFailed() {
        assertThat(browser.errors).isEmpty();
    }

    @AfterAll
    void endChromium() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void underAnotherPathAndPortThePageShowsEverythingAsTextAndFetchesNothingElse() {
        try (Server server = new Server(
                List.of(Pond.class, Trouble.class),
                "management.server.port=0",
                "management.server.address=127.0.0.1",
                "management.endpoints.web.base-path=/ops/engine",
                "management.endpoints.web.path-mapping.systems=costs",
                "mainspring.profiling.stuck-after=2s")) {
            Engine room = server.bean(Rooms.class).open(MARKUP, Trouble.class);
            room.execute(world -> world.spawn(new Label(MARKUP))).join();
            server.clock().step(10);
            browser.open("http://" + server.address() + "/ops/engine/profiler");

            browser.awaitText("#order ul ul ul", "pond.ripple");
            assertThat(browser.texts("#controls")).containsExactly("read-only");
            browser.click("#systems [data-value=count]");
            assertThat(browser.texts("#systems td:first-child")).first().isEqualTo("pond.ripple");

            browser.click("#worst tbody tr:last-child");
            String chosen = browser.texts("#worst tbody tr:last-child button").get(0);
            assertThat(browser.texts("#timeline-title").get(0)).startsWith("Tick " + chosen + "took");
            browser.awaitPresent(".slice[title^='pond.sink']");
            String trace = browser.evaluate("document.querySelector('#download a').pathname")
                    .asString();
            assertThat(server.json(trace).get("traceEvents")).isNotEmpty();

            browser.awaitText("#pager", "1–25 of 120");
            browser.click("#pager button:last-child");
            browser.awaitText("#entities", "Entity(25v1)");

            browser.click("#rooms button");
            browser.awaitText("#entities", MARKUP.replace("\"", "\\\""));
            assertThat(browser.texts("#rooms button")).containsExactly(MARKUP);
            assertThat(browser.texts("#systems td:first-child"))
                    .contains("trouble.hang")
                    .doesNotContain("pond.day");
            assertThat(browser.texts("img")).isEmpty();

            CountDownLatch release = new CountDownLatch(1);
            room.send(new Trouble.Hang(release));
            try {
                browser.awaitText("#problems", "in trouble.hang");
            } finally {
                release.countDown();
            }
            room.close();
            browser.awaitText("#systems", "pond.day");
            assertThat(browser.requests)
                    .filteredOn(address -> !address.startsWith("data:") && !address.startsWith("about:"))
                    .isNotEmpty()
                    .allMatch(address -> address.startsWith("http://" + server.address() + "/ops/engine/"));
        }
    }

    @Test
    void behindSpringSecurityAnOperatorsControlsWork() {
        try (Server server =
                new Server(List.of(Pond.class, Guarded.class), "management.endpoint.inspector.access=unrestricted")) {
            browser.open("http://operator:secret@" + server.address() + "/actuator/profiler");

            browser.click("[data-act=pause]");
            browser.awaitText("#status", "PAUSED");
            long tick = server.bean(Engines.class).find(null).orElseThrow().tick();
            browser.click("[role=switch][data-value='pond.sink']");
            browser.awaitText("tr.off", "pond.sink");
            browser.click("[data-act=step]");
            browser.awaitText("#status", "tick %,d".formatted(tick + 1));
            browser.evaluate("const list = document.querySelector('#controls select'); list.value = 2;"
                    + " list.dispatchEvent(new Event('change', {bubbles: true}))");
            Programs.patiently().until(() -> server.clock().speed() == 2);
            browser.click("[data-act=resume]");
            browser.awaitText("#status", "RUNNING");
        }
    }

    @Test
    void thePageNamesTheEndpointsThatItLacks() {
        try (Server server =
                new Server(List.of(Pond.class), "management.endpoints.web.exposure.include=profiler,systems")) {
            browser.open("http://" + server.address() + "/actuator/profiler");

            browser.awaitText("#systems", "pond.day");
            browser.awaitText("#entities", "inspector");
            browser.awaitText("#chart", "ticks");
            assertThat(server.get("/actuator/inspector").statusCode()).isEqualTo(404);
        }
    }
}
