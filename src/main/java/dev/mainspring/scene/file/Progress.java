package dev.mainspring.scene.file;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs how far a long job is, every few seconds. A short one logs nothing. */
public final class Progress {
    private static final Logger log = LoggerFactory.getLogger(Progress.class);
    private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final String job;
    private final String unit;
    private boolean begun;
    private long last;

    public Progress(String job, String unit) {
        this.job = job;
        this.unit = unit;
    }

    public void at(long done) {
        long now = System.nanoTime();
        if (!begun) {
            begun = true;
            last = now;
        } else if (now - last > PERIOD_NANOS) {
            last = now;
            log.info("{}: {} {} so far", job, done, unit);
        }
    }
}
