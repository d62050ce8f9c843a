package arena;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built jar in a process of its own, on a free loopback port. */
final class Server implements AutoCloseable {

    final Process process;
    final HttpClient http = HttpClient.newHttpClient();
    final Path log;
    final int port;

    Server(Path folder, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                "target/arena.jar",
                "--server.port=0",
                "--arena.data=" + folder));
        command.addAll(List.of(arguments));
        log = folder.resolve("log");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !process.isAlive() || Files.readString(log).contains("Started Arena"));
            Matcher started = Pattern.compile("started on port (\\d+)").matcher(Files.readString(log));
            if (!started.find()) {
                throw new IllegalStateException(Files.readString(log));
            }
            port = Integer.parseInt(started.group(1));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    HttpResponse<String> get(String path) {
        return http.sendAsync(
                        HttpRequest.newBuilder(URI.create(url(path))).build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** The Prometheus lines that begin so. */
    List<String> series(String prefix) {
        return get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(prefix))
                .toList();
    }

    double meter(String name) {
        return valueOf(series(name + " ").get(0));
    }

    static double valueOf(String line) {
        return Double.parseDouble(line.substring(line.lastIndexOf(' ')));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
