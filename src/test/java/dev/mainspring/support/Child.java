package dev.mainspring.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.condition.OS;

/** A JVM of its own, started as a user would start it, in a folder that also gets its output. */
public class Child implements AutoCloseable {

    public final Process process;
    private final Path output;

    /** The environment has no display unless it is given one. The arguments are those of {@code java}. */
    public Child(Path folder, Map<String, String> environment, List<String> arguments) throws IOException {
        output = Files.createTempFile(folder, "output", ".txt");
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (OS.MAC.isCurrentOs()) {
            // Or it would start a second JVM, which close() does not reach
            command.add(1, "-XstartOnFirstThread");
        }
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR"));
        if (!OS.LINUX.isCurrentOs()) {
            // There the desktop cannot be taken away
            builder.environment().put("MAINSPRING_WINDOW_ENABLED", "false");
        }
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** The arguments that start a class of the tests, with no web server and without the demo's properties. */
    public static List<String> main(Class<?> main, String... arguments) {
        return Stream.concat(
                        Stream.of(
                                "--enable-native-access=ALL-UNNAMED",
                                "-XX:TieredStopAtLevel=1",
                                "-Dspring.config.name=none",
                                "-Dspring.main.web-application-type=none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(arguments))
                .toList();
    }

    public static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(60))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .untilAsserted(assertion);
    }

    public String output() throws IOException {
        // Not Files.readString, which refuses what a Windows JVM writes in its own code page
        return new String(Files.readAllBytes(output), UTF_8);
    }

    public void awaitOutput(String text) {
        eventually(() -> assertThat(output()).contains(text));
    }

    /** The port that its web server says it has opened. */
    public int awaitPort() throws IOException {
        awaitOutput("started on port");
        return Integer.parseInt(output().replaceFirst("(?s).*?started on port (\\d+).*", "$1"));
    }

    public int awaitExit() throws IOException, InterruptedException {
        assertThat(process.waitFor(180, TimeUnit.SECONDS)).as(output()).isTrue();
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
