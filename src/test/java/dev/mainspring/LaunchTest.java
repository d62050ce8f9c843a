package dev.mainspring;

import static dev.mainspring.annotation.Phase.SHUTDOWN;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.support.Child;
import dev.mainspring.system.Tick;
import dev.mainspring.world.World;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;

/** Signals, exit codes and hangs, in real processes. */
class LaunchTest {

    private static final int SIGTERM_CODE = 143;
    private static final String NO_SIGTERM = "Windows has no SIGTERM: Process.destroy ends the JVM with no shutdown";

    @TempDir
    Path folder;

    @EnableAutoConfiguration
    static class Scripted {
        private static final Logger log = LoggerFactory.getLogger(Scripted.class);
        private final CountDownLatch closing = new CountDownLatch(1);

        public static void main(String[] args) {
            if (List.of(args).contains("--plain")) {
                SpringApplication.run(Scripted.class, args);
            } else {
                Mainspring.run(Scripted.class, args);
            }
        }

        @System(UPDATE)
        void act(Tick tick, Engine engine, @Value("${act:nothing}") String act) throws InterruptedException {
            if (tick.number() == 30) {
                log.info("acting");
                switch (act) {
                    case "exit" -> engine.exit(7);
                    case "throw" -> throw new IllegalStateException("scripted");
                    case "System.exit" -> java.lang.System.exit(9);
                    case "hang" -> new CountDownLatch(1).await();
                    default -> {}
                }
            }
        }

        @System(SHUTDOWN)
        void stop(Tick tick) {
            log.info("shutdown after tick {}", tick.number());
        }

        @EventListener(ContextClosedEvent.class)
        void onClose() {
            closing.countDown();
        }

        /** A request that is still in flight, and still needs the world, when the application begins to close. */
        @Bean
        RouterFunction<ServerResponse> slow(Engine engine) {
            return RouterFunctions.route()
                    .GET("/slow", request -> {
                        log.info("request began");
                        request.param("exit").ifPresent(code -> engine.exit(Integer.parseInt(code)));
                        closing.await();
                        int count = engine.submit(World::count).join();
                        log.info("request served");
                        return ServerResponse.ok().body(count + " entities");
                    })
                    .build();
        }
    }

    @EnableAutoConfiguration
    static class Miswired {
        public static void main(String[] args) {
            Mainspring.run(Miswired.class, args);
        }

        @System(value = UPDATE, after = "nobody")
        void lost(Runnable task) {}
    }

    private Child launch(Class<?> main, String... arguments) throws IOException {
        return new Child(folder, Map.of(), Child.main(main, arguments));
    }

    @ParameterizedTest
    @CsvSource({"--act=exit, 7", "--act=throw, 1", "--mainspring.clock.stop-after=30, 0"})
    void theProcessEndsWithTheEnginesCodeAfterOneShutdown(String argument, int code) throws Exception {
        try (Child child = launch(Scripted.class, argument)) {
            assertThat(child.awaitExit()).isEqualTo(code);
            assertThat(child.output())
                    .containsOnlyOnce("shutdown after")
                    .contains("after tick 30", "(C2) is switched off");
        }
    }

    @Test
    void httpDrainsBeforeTheOneShutdownWhenTheEngineExits() throws Exception {
        httpDrainsBeforeTheOneShutdown(false);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_SIGTERM)
    void httpDrainsBeforeTheOneShutdownAfterASignal() throws Exception {
        httpDrainsBeforeTheOneShutdown(true);
    }

    private void httpDrainsBeforeTheOneShutdown(boolean bySignal) throws Exception {
        try (Child child = launch(
                Scripted.class,
                "--spring.main.web-application-type=servlet",
                "--server.port=0",
                "--server.address=127.0.0.1")) {
            URI uri = URI.create("http://127.0.0.1:" + child.awaitPort() + (bySignal ? "/slow" : "/slow?exit=5"));
            CompletableFuture<HttpResponse<String>> response = HttpClient.newHttpClient()
                    .sendAsync(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString());
            child.awaitOutput("request began");
            if (bySignal) {
                child.process.destroy();
            }

            assertThat(response.join().body()).isEqualTo("0 entities");
            assertThat(child.awaitExit()).isEqualTo(bySignal ? SIGTERM_CODE : 5);
            assertThat(child.output())
                    .containsSubsequence("request served", "shutdown after")
                    .containsOnlyOnce("shutdown after");
        }
    }

    @Test
    void systemExitInASystemEndsTheProcess() throws Exception {
        try (Child child = launch(Scripted.class, "--act=System.exit", "--mainspring.clock.shutdown-timeout=1h")) {
            assertThat(child.awaitExit()).isEqualTo(9);
            assertThat(child.output()).contains("Scripted.act(");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_SIGTERM)
    void aSystemThatNeverReturnsHasItsStackLoggedAndTheProcessEnds() throws Exception {
        try (Child child = launch(Scripted.class, "--act=hang", "--mainspring.clock.shutdown-timeout=300ms")) {
            child.awaitOutput("acting");
            child.process.destroy();

            assertThat(child.awaitExit()).isEqualTo(SIGTERM_CODE);
            assertThat(child.output()).containsOnlyOnce("has not returned").contains("Scripted.act(");
        }
    }

    @Test
    void withVirtualThreadsAndNoWebServerTheJvmLivesUntilTheEngineEnds() throws Exception {
        try (Child child = launch(
                Scripted.class,
                "--plain",
                "--spring.threads.virtual.enabled=true",
                "--mainspring.clock.stop-after=90")) {
            assertThat(child.awaitExit()).isZero();
            assertThat(child.output()).contains("shutdown after tick 90");
        }
    }

    @Test
    void wiringMistakesAndBadPropertiesGetBootsFailureReport() throws Exception {
        try (Child miswired = launch(Miswired.class);
                Child misconfigured = launch(Scripted.class, "--mainspring.clock.frequency=0")) {
            assertThat(List.of(miswired.awaitExit(), misconfigured.awaitExit())).containsOnly(1);
            assertThat(miswired.output())
                    .containsSubsequence("APPLICATION FAILED TO START", "2 mistakes", "names no system", "'task'");
            assertThat(misconfigured.output())
                    .containsSubsequence("APPLICATION FAILED TO START", "mainspring.clock.frequency");
        }
    }
}
