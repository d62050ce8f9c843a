package dev.mainspring.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.Rooms;
import dev.mainspring.system.Allocations;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MetersTest {

    private static Engine roomAfter(int ticks, String name, Server server) {
        EngineRuntime room = (EngineRuntime) server.bean(Rooms.class).open(name, Pond.class);
        room.clock().step(ticks);
        return room;
    }

    @Test
    void roomsAddToTheSameSeriesAndTheirCountsOutliveThem() {
        try (Server server =
                new Server(List.of(), "mainspring.clock.mode=manual", "spring.main.lazy-initialization=true")) {
            Engine first = roomAfter(2, "first", server);
            MeterRegistry registry = server.bean(MeterRegistry.class);
            int series = registry.find("mainspring.system").meters().size();
            for (int i = 0; i < 20; i++) {
                roomAfter(1, "room " + i, server).close();
            }

            assertThat(registry.find("mainspring.system").meters()).hasSize(series);
            assertThat(registry.get("mainspring.system")
                            .tags("module", "pond", "system", "pond.day", "phase", "UPDATE")
                            .functionTimer()
                            .count())
                    .isEqualTo(22);
            assertThat(registry.get("mainspring.rooms").gauge().value()).isEqualTo(1);
            assertThat(Server.each(server.json("/actuator/systems").get("rooms"), "name"))
                    .containsExactly("first");
            assertThat(server.json("/actuator/systems/pond.day?room=first")
                            .get("count")
                            .asInt())
                    .isEqualTo(2);
            first.close();
        }
    }

    @Test
    void anIdleTickWithItsMetersAllocatesOnlyItsTick() {
        try (Server server = new Server(List.of(), "mainspring.clock.mode=manual")) {
            int ticks = 100_000;
            int tickBytes = 40;

            Programs.patiently().untilAsserted(() -> {
                long before = Allocations.ofThisThread();
                server.clock().step(ticks);
                assertThat((Allocations.ofThisThread() - before) / ticks).isLessThanOrEqualTo(tickBytes);
            });
            assertThat(server.bean(MeterRegistry.class)
                            .get("mainspring.tick")
                            .timer()
                            .count())
                    .isGreaterThanOrEqualTo(ticks);
        }
    }

    @Test
    void aRealPrometheusScrapesAndQueriesEveryMeter(@TempDir Path folder) throws IOException {
        try (Server server = new Server(List.of(Pond.class), "mainspring.clock.mode=manual")) {
            server.clock().step(50);
            server.bean(EngineRuntime.class).render();
            server.bean(Engine.class).send("waiting");
            Engine room = roomAfter(10, "attic", server);
            String address = "127.0.0.1:" + freePort();
            Process prometheus = startPrometheus(folder, address, server.address());
            try {
                Function<String, String> query = expression -> {
                    String encoded = URLEncoder.encode(expression, StandardCharsets.UTF_8);
                    URI uri = URI.create("http://" + address + "/api/v1/query?query=" + encoded);
                    return Server.parse(server.send(HttpRequest.newBuilder(uri)).body())
                            .at("/data/result/0/value/1")
                            .asString("");
                };
                Programs.patiently()
                        .ignoreExceptions()
                        .until(() -> query.apply("up").equals("1"));

                assertThat(List.of(
                                "mainspring_system_seconds_count{module='pond',system='pond.day',phase='UPDATE'} == 60",
                                "mainspring_system_seconds_sum{system='pond.sink'} > 0",
                                "mainspring_tick_seconds_count == 60",
                                "histogram_quantile(0.5, mainspring_tick_seconds_bucket) > 0",
                                "mainspring_tick_seconds_bucket{le='0.016666667'}",
                                "mainspring_tick_lateness_seconds_bucket{le='+Inf'} == 60",
                                "mainspring_tick_budget_seconds == 0.016666667",
                                "mainspring_frame_seconds_count == 1",
                                "mainspring_ticks_dropped_total == 0",
                                "mainspring_ticks_slow_total",
                                "mainspring_entities == 240",
                                "mainspring_inbox == 1",
                                "mainspring_rooms == 1"))
                        .allSatisfy(fact -> assertThat(query.apply(fact)).isNotEmpty());
            } finally {
                Programs.end(prometheus);
                room.close();
            }
        }
    }

    private static Process startPrometheus(Path folder, String address, String target) throws IOException {
        Path config = Files.writeString(folder.resolve("prometheus.yml"), """
                scrape_configs:
                  - job_name: engine
                    scrape_interval: 2s
                    metrics_path: /actuator/prometheus
                    static_configs: [{targets: ["%s"]}]
                """.formatted(target));
        return Programs.start(
                folder.resolve("prometheus.log"),
                "prometheus",
                "--config.file=" + config,
                "--storage.tsdb.path=" + folder.resolve("data"),
                "--web.listen-address=" + address);
    }

    /** Prometheus does not say which port it got for 0. */
    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
