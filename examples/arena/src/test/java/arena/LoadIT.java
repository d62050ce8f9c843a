package arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated clients over loopback, and then a SIGTERM in mid-match. It prints the timings, and asserts none. */
class LoadIT {

    private static final int CLIENTS = Integer.getInteger("clients", 500);
    private static final int SECONDS = Integer.getInteger("seconds", 3);

    @Test
    void manyClientsPlayAndASigtermLosesNoScore(@TempDir Path folder) throws Exception {
        List<Bot> bots;
        try (Server server = new Server(
                folder, "--arena.match-length=1h", "--arena.patience=30s", "--mainspring.rooms.grace-period=4s")) {
            bots = IntStream.range(0, CLIENTS)
                    .mapToObj(i -> new Bot(server, "bot" + i, ""))
                    .toList();
            play(bots, Math.min(10, SECONDS)); // while both JVMs compile
            measure(server, bots);

            server.process.destroy();
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> server.get("/actuator/health/readiness").statusCode() == 503);
            assertThat(new Bot(server, "late", "").goodbye.join()).isEqualTo("This server is shutting down");
            assertThat(server.process.waitFor()).isEqualTo(143);
            assertThat(bots).extracting(bot -> bot.goodbye.join()).containsOnly("The match is over");
            assertThat(Files.readString(server.log)).doesNotContain(" ERROR ");
        }

        assertThat(bots).anyMatch(bot -> bot.points() > 0);
        assertThat(saved(folder))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, CLIENTS)
                        .mapToObj(i -> "bot" + i + ": " + bots.get(i).points())
                        .toList());
    }

    /** Until every client has had that many seconds' worth of updates. */
    private static void play(List<Bot> bots, int seconds) {
        long[] goals =
                bots.stream().mapToLong(bot -> bot.updates + 20L * seconds).toArray();
        await().atMost(Duration.ofSeconds(60 + 2L * seconds))
                .until(() -> IntStream.range(0, goals.length).allMatch(i -> bots.get(i).updates >= goals[i]));
    }

    private static void measure(Server server, List<Bot> bots) {
        List<String> ticks = server.series("mainspring_tick_seconds_bucket");
        List<String> lateness = server.series("mainspring_tick_lateness_seconds_bucket");
        double dropped = server.meter("mainspring_ticks_dropped_total");
        long updates = bots.stream().mapToLong(bot -> bot.updates).sum();
        long start = System.nanoTime();
        play(bots, SECONDS);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                "arena: %d clients in %.0f rooms for %.1f s, %.1f updates a second each. Tick p99 at most %s ms,"
                        + " lateness p99 at most %s ms, %.0f dropped ticks (and %.0f while joining and warming up)%n",
                CLIENTS,
                server.meter("mainspring_rooms"),
                seconds,
                (bots.stream().mapToLong(bot -> bot.updates).sum() - updates) / seconds / CLIENTS,
                p99(ticks, server.series("mainspring_tick_seconds_bucket")),
                p99(lateness, server.series("mainspring_tick_lateness_seconds_bucket")),
                server.meter("mainspring_ticks_dropped_total") - dropped,
                dropped);
    }

    /** The upper bound of the histogram's bucket that holds the 99th percentile between two scrapes. */
    private static String p99(List<String> before, List<String> after) {
        double[] counts = IntStream.range(0, after.size())
                .mapToDouble(i -> Server.valueOf(after.get(i)) - Server.valueOf(before.get(i)))
                .toArray();
        int bucket = 0;
        while (counts[bucket] < 0.99 * counts[counts.length - 1]) {
            bucket++;
        }
        String bound = after.get(bucket).replaceAll(".*le=\"([^\"]+)\".*", "$1").replace("Inf", "Infinity");
        return "%.2f".formatted(Double.parseDouble(bound) * 1000);
    }

    private static List<String> saved(Path folder) throws Exception {
        List<String> scores = new ArrayList<>();
        try (Connection database = DriverManager.getConnection("jdbc:h2:file:" + folder.resolve("scores"), "", "");
                ResultSet rows = database.createStatement().executeQuery("select name, points from score")) {
            while (rows.next()) {
                scores.add(rows.getString(1) + ": " + rows.getInt(2));
            }
        }
        return scores;
    }
}
