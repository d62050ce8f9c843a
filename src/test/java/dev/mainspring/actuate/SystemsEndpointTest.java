package dev.mainspring.actuate;

import static dev.mainspring.actuate.Server.each;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SystemsEndpointTest {

    private Server server;

    @BeforeAll
    void runAHundredTicks() {
        server = new Server(
                List.of(Pond.class),
                "mainspring.clock.mode=manual",
                "spring.jackson.property-naming-strategy=SNAKE_CASE",
                "spring.jmx.enabled=true",
                "management.endpoints.jmx.domain=pond",
                "management.endpoints.jmx.exposure.include=systems,ticks");
        server.clock().step(100);
    }

    @AfterAll
    void close() {
        server.close();
    }

    @Test
    void systemsAreInRunOrderWithWhatTheyRunUnderThem() {
        JsonNode systems = server.json("/actuator/systems").get("systems");

        assertThat(each(systems, "name"))
                .filteredOn(name -> name.startsWith("pond."))
                .containsExactly("pond.stock", "pond.day", "pond.sink", "pond.feed", "pond.ripple", "pond.angle");
        assertThat(server.json("/actuator/systems/pond.ripple").get("depth").asInt())
                .isEqualTo(2);
        JsonNode calls = server.json("/actuator/systems/pond.feed").get("calls");
        assertThat(each(calls, "name")).containsExactly("pond.ripple");
        assertThat(each(calls, "count")).containsExactly("200");
    }

    @Test
    void aSystemHasTheDocumentedFieldsWhateverTheApplicationsJsonSettings() {
        JsonNode day = server.json("/actuator/systems/pond.day");

        assertThat(day.get("module").asString()).isEqualTo("pond");
        assertThat(day.get("phase").asString()).isEqualTo("UPDATE");
        assertThat(day.get("count").asLong()).isEqualTo(100);
        assertThat(day.get("p50Nanos").asLong())
                .isBetween(1L, day.get("p99Nanos").asLong());
        assertThat(day.get("maxNanos").asLong())
                .isGreaterThanOrEqualTo(day.get("p99Nanos").asLong())
                .isGreaterThanOrEqualTo(day.get("meanNanos").asLong());
    }

    @Test
    void rowsSkippedCommandsAndAccessAreCounted() {
        JsonNode sink = server.json("/actuator/systems/pond.sink");

        assertThat(sink.get("rows").asLong()).isEqualTo(100L * Pond.FISH);
        assertThat(sink.get("rowsPerCall").asLong()).isEqualTo(Pond.FISH);
        assertThat(sink.get("reads")).hasToString("[\"Weight\"]");
        assertThat(sink.get("writes")).hasToString("[\"Depth\"]");
        assertThat(server.json("/actuator/systems/pond.angle")
                        .get("skippedCommands")
                        .asLong())
                .isEqualTo(100);
    }

    @Test
    void theReportStatesItsWindowAndTheWholeTicks() {
        JsonNode report = server.json("/actuator/systems");

        assertThat(report.get("windowTicks").asLong()).isEqualTo(100);
        assertThat(report.at("/tick/count").asLong()).isEqualTo(100);
        assertThat(report.get("budgetNanos").asLong()).isEqualTo(16_666_667);
        assertThat(report.get("entities").asInt()).isEqualTo(Pond.FISH);
    }

    @Test
    void whatIsUnknownIsNotFound() {
        assertThat(List.of("systems/pond.fly", "systems?room=attic", "systems/pond.day?room=attic", "ticks/other.json"))
                .allSatisfy(path ->
                        assertThat(server.get("/actuator/" + path).statusCode()).isEqualTo(404));
    }

    @Test
    void theWorstTicksComeWithTheirSystems() {
        JsonNode report = server.json("/actuator/ticks");

        assertThat(report.get("recentNanos")).hasSize(100);
        assertThat(report.get("slowTicks"))
                .hasSize(3)
                .allSatisfy(tick -> assertThat(each(tick.get("systems"), "name"))
                        .containsSubsequence("pond.day", "pond.sink", "pond.feed", "pond.ripple", "pond.angle"));
    }

    @Test
    void inTheTraceEachCallLiesWithinItsTick() {
        double tickEnd = 0;
        int ripples = 0;
        for (JsonNode event : server.json("/actuator/ticks/trace.json").get("traceEvents")) {
            double end = event.get("ts").asDouble() + event.get("dur").asDouble();
            if (event.get("name").asString().equals("tick")) {
                tickEnd = end;
            } else if (event.get("name").asString().equals("pond.ripple")) {
                assertThat(event.get("ph").asString()).isEqualTo("X");
                assertThat(end).isLessThanOrEqualTo(tickEnd);
                ripples++;
            }
        }
        assertThat(ripples).isEqualTo(200);
    }

    @Test
    void theSameFiguresComeOverJmx() throws JMException {
        ObjectName systems = new ObjectName("pond:type=Endpoint,name=Systems");

        Object one = ManagementFactory.getPlatformMBeanServer()
                .invoke(systems, "system", new Object[] {"pond.day", null}, new String[0]);
        Object all = ManagementFactory.getPlatformMBeanServer()
                .invoke(systems, "systems", new Object[] {null}, new String[0]);

        assertThat(((Map<?, ?>) one).get("count")).hasToString("100");
        assertThat(((Map<?, ?>) all).get("systems").toString()).contains("pond.ripple");
    }
}
