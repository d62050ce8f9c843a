package arena;

import arena.Match.Score;
import jakarta.annotation.PreDestroy;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.core.retry.RetryException;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Keeps the scores in the database. It hears them on a room's clock thread, so it writes them on its own. */
@RestController
class Scores {

    private static final Logger log = LoggerFactory.getLogger(Scores.class);

    private final JdbcClient database;
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final RetryTemplate retry = new RetryTemplate();

    Scores(JdbcClient database) {
        this.database = database;
    }

    @EventListener
    void hear(Score score) {
        writer.execute(() -> save(UUID.randomUUID(), score));
    }

    private void save(UUID id, Score score) {
        try {
            retry.execute(() -> database.sql("merge into score key (id) values (?, ?, ?, ?)")
                    .params(id, score.room(), score.name(), score.points())
                    .update());
        } catch (RetryException e) {
            log.error("The database did not take {}", score, e);
        }
    }

    @GetMapping("/scores")
    List<Score> best() {
        return database.sql("select room, name, points from score order by points desc limit 10")
                .query(Score.class)
                .list();
    }

    /** Spring closes the database only after this, since this bean depends on it. */
    @PreDestroy
    void saveTheRest() throws InterruptedException {
        writer.shutdown();
        if (!writer.awaitTermination(20, TimeUnit.SECONDS)) {
            log.error(
                    "The database is too slow: {} scores are not saved",
                    writer.shutdownNow().size());
        }
    }
}
