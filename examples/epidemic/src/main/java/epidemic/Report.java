package epidemic;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.PRE_STARTUP;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.Engine;
import dev.mainspring.message.MessageReader;
import epidemic.Outbreak.Census;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Shows progress, and ends the run with a table and a plot. A run that is cut short leaves earlier results alone. */
@Component
class Report {

    private static final Logger log = LoggerFactory.getLogger(Report.class);

    private final Settings settings;
    private final List<Census> days = new ArrayList<>();

    Report(Settings settings) {
        this.settings = settings;
    }

    @System(PRE_STARTUP) // so that a bad folder shows before the work, not after it
    void makeFolder() throws IOException {
        Files.createDirectories(settings.output());
    }

    @System(value = POST_UPDATE, after = "outbreak")
    void follow(MessageReader<Census> censuses, Engine engine) throws IOException {
        censuses.forEach(days::add);
        Census today = days.get(days.size() - 1);
        boolean over = today.infectious() == 0 || today.day() >= settings.days();
        if (over || today.day() % 10 == 0) {
            log.info(
                    "Day {} of at most {}: {} infectious, {} recovered",
                    today.day(),
                    settings.days(),
                    today.infectious(),
                    today.recovered());
        }
        if (over) {
            write();
            engine.exit(0);
        }
    }

    private void write() throws IOException {
        StringBuilder table = new StringBuilder("day,susceptible,infectious,recovered\n");
        for (Census day : days) {
            table.append(day.day() + "," + day.susceptible() + "," + day.infectious() + "," + day.recovered() + "\n");
        }
        Files.writeString(settings.output().resolve("epidemic.csv"), table);
        Files.writeString(settings.output().resolve("epidemic.svg"), new Plot(days, settings.agents()).svg());
        log.info("Wrote epidemic.csv and epidemic.svg in {}", settings.output().toAbsolutePath());
    }
}
