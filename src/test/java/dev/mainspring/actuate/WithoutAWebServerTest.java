package dev.mainspring.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.autoconfigure.MainspringAutoConfiguration;
import dev.mainspring.autoconfigure.MainspringProfilingAutoConfiguration;
import dev.mainspring.autoconfigure.RoomsAutoConfiguration;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.profile.Profile;
import dev.mainspring.engine.profile.SlowTick;
import dev.mainspring.room.Rooms;
import dev.mainspring.support.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class WithoutAWebServerTest {

    private final ApplicationContextRunner runner = new ApplicationContextRunner()
            .withConfiguration(AutoConfigurations.of(
                    MainspringAutoConfiguration.class, MainspringProfilingAutoConfiguration.class))
            .withPropertyValues("mainspring.clock.mode=manual");

    static class Headless {
        public static void main(String[] args) {
            SpringApplication.run(new Class<?>[] {Server.Application.class, Pond.class}, args)
                    .getBean(EngineRuntime.class)
                    .exited()
                    .join();
            System.exit(0);
        }
    }

    @Test
    void withNeitherTheWebStarterNorPrometheusTheSummaryIsLoggedAtShutdown(@TempDir Path folder)
            throws IOException, InterruptedException {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !new File(entry)
                        .getName()
                        .matches(".*(web|tomcat|servlet|http-converter|prometheus|security|boot-jackson).*\\.jar"))
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = List.of(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                Headless.class.getName(),
                "--spring.config.name=none",
                "--spring.jmx.enabled=true",
                "--management.endpoints.jmx.exposure.include=*",
                "--management.endpoints.web.exposure.include=*",
                "--mainspring.clock.mode=unpaced",
                "--mainspring.clock.stop-after=300",
                "--mainspring.profiling.summary=true");
        try (Child child = new Child(folder, Map.of(), arguments)) {
            assertThat(child.awaitExit()).as(child.output()).isZero();
            assertThat(child.output())
                    .contains("300 ticks with a budget of 16.7 ms")
                    .containsPattern("\n    pond\\.ripple +NONE +600 ")
                    .doesNotContain("Tomcat");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"window", "slow-tick", "stuck-after"})
    void aBadValueFailsStartUpAndNamesItsProperty(String name) {
        runner.withPropertyValues("mainspring.profiling." + name + "=0s")
                .run(context -> assertThat(context)
                        .getFailure()
                        .rootCause()
                        .hasMessageContaining("mainspring.profiling." + name));
    }

    @Test
    void slowTicksAreWarnedOfAtALimitedRateUnlessTheyGetMuchWorse(CapturedOutput log) {
        runner.withConfiguration(AutoConfigurations.of(RoomsAutoConfiguration.class))
                .run(context -> {
                    EngineRuntime engine = (EngineRuntime) context.getBean(Rooms.class)
                            .create("attic")
                            .frequency(100)
                            .open();
                    Observed observed = new Observed(engine, Profile.of(engine).orElseThrow());
                    AtomicLong now = new AtomicLong();
                    SlowTickWarning warning = new SlowTickWarning(now::get);
                    LongConsumer tickOf = millis -> {
                        long nanos = millis * 1_000_000;
                        warning.slowTick(
                                observed,
                                nanos,
                                () -> new SlowTick(7, 0, nanos, 0, 1, 4, "ai.plan", 9_000_000, List.of()));
                    };

                    List.of(20L, 21L, 22L, 50L, 23L).forEach(tickOf::accept);
                    now.set(TimeUnit.SECONDS.toNanos(30));
                    tickOf.accept(11);

                    assertThat(log.getOut().lines().filter(line -> line.contains("'attic'")))
                            .satisfiesExactly(
                                    first -> assertThat(first)
                                            .endsWith(
                                                    "Tick 7 of the room 'attic' took 20.0 ms, and its budget is 10.0 ms:"
                                                            + " ai.plan took 9.0 ms. Garbage collection stopped the tick for 4 ms"),
                                    worse -> assertThat(worse)
                                            .contains("50.0 ms")
                                            .endsWith("last warning: 2"),
                                    later -> assertThat(later)
                                            .contains("11.0 ms")
                                            .endsWith("last warning: 1"));
                });
    }
}
