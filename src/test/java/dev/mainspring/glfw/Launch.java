package dev.mainspring.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.awaitility.core.ThrowingRunnable;

/** {@link WindowedApp} in a JVM of its own, started as a user would start it. */
final class Launch implements AutoCloseable {

    final Process process;
    private final Path output;

    /** The environment has no display unless it is given one. */
    Launch(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        output = folder.resolve("output.txt");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-Xms64m",
                "-Xmx64m",
                "-XX:+AlwaysPreTouch",
                "-cp",
                System.getProperty("java.class.path"),
                WindowedApp.class.getName(),
                "--spring.config.name=none",
                "--spring.main.web-application-type=none",
                "--mainspring.window.title=Fixture",
                "--mainspring.window.width=320",
                "--mainspring.window.height=200"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .untilAsserted(assertion);
    }

    String output() throws IOException {
        return Files.readString(output);
    }

    void awaitOutput(String text) {
        eventually(() -> assertThat(output()).contains(text));
    }

    /** The numbers of the last line that starts with this word. */
    long[] last(String word) throws IOException {
        String text = output();
        String line = text.substring(0, text.lastIndexOf('\n'))
                .lines()
                .filter(each -> each.startsWith(word + " "))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        return Arrays.stream(line.split(" ")).skip(1).mapToLong(Long::parseLong).toArray();
    }

    int awaitExit() throws IOException, InterruptedException {
        assertThat(process.waitFor(180, TimeUnit.SECONDS)).as(output()).isTrue();
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
