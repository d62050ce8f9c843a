package dev.mainspring.actuate;

import static dev.mainspring.actuate.Programs.patiently;
import static dev.mainspring.annotation.Phase.STARTUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.room.Rooms;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.event.EventListener;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

@ExtendWith(OutputCaptureExtension.class)
class HealthTest {

    private static final String HEALTH = "/actuator/health";
    private static final String LIVENESS = "/actuator/health/liveness";

    static class Loader {
        ReadinessState readiness;

        @System(STARTUP)
        void load(ApplicationAvailability availability) {
            readiness = availability.getReadinessState();
        }
    }

    private static JsonNode details(Server server) {
        return Server.parse(server.get(HEALTH).body()).at("/components/mainspring/details");
    }

    private static void awaitStatus(Server server, String path, int status) {
        patiently().until(() -> server.get(path).statusCode() == status);
    }

    @Test
    void healthFollowsTheEngineThroughStartUpAPauseAStuckTickAndAFailure(CapturedOutput log) {
        try (Server server =
                new Server(List.of(Loader.class, Trouble.class), "mainspring.profiling.stuck-after=500ms")) {
            assertThat(server.bean(Loader.class).readiness).isEqualTo(ReadinessState.REFUSING_TRAFFIC);
            awaitStatus(server, "/actuator/health/readiness", 200);

            server.clock().pause();
            awaitStatus(server, HEALTH, 200);
            assertThat(details(server).get("engine").asString()).isEqualTo("PAUSED");
            server.clock().resume();

            CountDownLatch release = new CountDownLatch(1);
            server.bean(Engine.class).send(new Trouble.Hang(release));
            try {
                patiently().until(() -> log.getOut().contains("in trouble.hang"));
                awaitStatus(server, LIVENESS, 503);
                assertThat(server.get(HEALTH).statusCode()).isEqualTo(503);
                assertThat(details(server).get("system").asString()).isEqualTo("trouble.hang");
                assertThat(details(server).get("stack").toString()).contains("Trouble.hang(Trouble.java");
                assertThat(server.json("/actuator/systems").get("problem").asString())
                        .contains("trouble.hang");
                assertThat(server.get("/actuator/inspector").statusCode()).isEqualTo(503);
            } finally {
                release.countDown();
            }
            awaitStatus(server, LIVENESS, 200);
            awaitStatus(server, HEALTH, 200);

            server.bean(Engine.class).send(new Trouble.Fail());
            awaitStatus(server, LIVENESS, 503);
            assertThat(server.get(HEALTH).statusCode()).isEqualTo(503);
            assertThat(details(server).get("system").asString()).isEqualTo("trouble.fail");
            assertThat(details(server).get("error").asString()).contains("as ordered");
        }
    }

    @Test
    void anEngineThatHasEndedIsOutOfService() {
        try (Server server = new Server(List.of(Pond.class))) {
            awaitStatus(server, HEALTH, 200);
            server.bean(Engine.class).close();

            assertThat(server.get(HEALTH).statusCode()).isEqualTo(503);
            assertThat(details(server).get("problem").asString()).contains("has ended");
        }
    }

    static class Brittle {
        private volatile boolean broken;
        private final AtomicInteger recoveries = new AtomicInteger();

        @EventListener
        void hear(AvailabilityChangeEvent<LivenessState> change) {
            boolean wasBroken = broken;
            broken = change.getState() == LivenessState.BROKEN;
            recoveries.addAndGet(wasBroken && !broken ? 1 : 0);
            if (broken) {
                throw new OutOfMemoryError("in a listener");
            }
        }
    }

    @Test
    void theWatchdogOutlivesAnError(CapturedOutput log) {
        try (Server server =
                new Server(List.of(Brittle.class, Trouble.class), "mainspring.profiling.stuck-after=200ms")) {
            for (int hang = 1; hang <= 2; hang++) {
                int reports = hang;
                CountDownLatch release = new CountDownLatch(1);
                server.bean(Engine.class).send(new Trouble.Hang(release));
                try {
                    patiently().until(() -> StringUtils.countOccurrencesOf(log.getOut(), "keeps watching") >= reports);
                } finally {
                    release.countDown();
                }
                patiently().until(() -> server.bean(Brittle.class).recoveries.get() >= reports);
            }
        }
    }

    @Test
    void roomsThatFailOrHangLeaveHealthUpAlsoWithProfilingOff() {
        try (Server server = new Server(
                List.of(Pond.class), "mainspring.profiling.stuck-after=2s", "mainspring.profiling.enabled=false")) {
            Engine failing = server.bean(Rooms.class).open("failing", Trouble.class);
            Engine hanging = server.bean(Rooms.class).open("hanging", Trouble.class);
            CountDownLatch release = new CountDownLatch(1);
            failing.send(new Trouble.Fail());
            assertThat(failing.exited().join()).isEqualTo(1);
            hanging.send(new Trouble.Hang(release));
            try {
                patiently().until(() -> details(server).has("stuckRooms"));

                assertThat(details(server).get("stuckRooms").toString()).contains("'hanging'", "trouble.hang");
                assertThat(server.get(HEALTH).statusCode()).isEqualTo(200);
                assertThat(server.get(LIVENESS).statusCode()).isEqualTo(200);
                JsonNode report = server.json("/actuator/systems");
                assertThat(Server.each(report.get("rooms"), "status")).containsExactly("STUCK");
                assertThat(Server.each(report.get("systems"), "count")).containsOnly("0");
            } finally {
                release.countDown();
                hanging.close();
            }
        }
    }
}
