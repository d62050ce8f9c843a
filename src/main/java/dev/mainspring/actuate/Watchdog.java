package dev.mainspring.actuate;

import dev.mainspring.actuate.Observed.Status;
import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;

/**
 * Breaks the application's liveness when its engine has failed, and for as long as it is stuck. It logs where any engine
 * is stuck, which that engine's own thread cannot do.
 */
@Internal
public final class Watchdog implements ApplicationListener<ApplicationReadyEvent>, DisposableBean {

    private static final Logger log = LoggerFactory.getLogger(Watchdog.class);

    private final Engines engines;
    private final EngineRuntime engine;
    private final ApplicationContext application;
    private volatile @Nullable Thread thread;
    private Set<Observed> stuck = Set.of();
    private boolean broken;

    public Watchdog(Engines engines, EngineRuntime engine, ApplicationContext application) {
        this.engines = engines;
        this.engine = engine;
        this.application = application;
    }

    /** Not sooner, since Spring Boot declares liveness correct on its way here, whatever it was. */
    @Override
    public void onApplicationEvent(ApplicationReadyEvent event) {
        if (event.getApplicationContext() == application) {
            var unused = engine.lifetime().ending().thenRun(this::updateLiveness);
            Thread own = new Thread(this::watch, "mainspring-watchdog");
            own.setDaemon(true);
            thread = own;
            own.start();
        }
    }

    private void watch() {
        long period = TimeUnit.NANOSECONDS.convert(engines.settings().stuckAfter()) / 4;
        Runnable logNewlyStuck = this::logNewlyStuck;
        Runnable updateLiveness = this::updateLiveness;
        while (thread != null) {
            attempt(logNewlyStuck);
            attempt(updateLiveness);
            LockSupport.parkNanos(period);
        }
    }

    /** The watchdog matters most when things go wrong, so it outlives a full heap and a listener that throws. */
    private static void attempt(Runnable check) {
        try {
            check.run();
        } catch (Throwable e) {
            try {
                log.warn("A check of the watchdog failed. It keeps watching", e);
            } catch (Throwable noMemory) {
                // Logging allocates too. The next round tries again
            }
        }
    }

    private void logNewlyStuck() {
        Set<Observed> now = engines.all()
                .filter(each -> engines.status(each) == Status.STUCK)
                .collect(Collectors.toSet());
        now.stream().filter(each -> !stuck.contains(each)).forEach(each -> {
            Throwable stack = new Throwable("The stack of its clock thread");
            stack.setStackTrace(each.stack());
            log.error("{}", each.describeStuck(), stack);
        });
        stuck = now;
    }

    private synchronized void updateLiveness() {
        Status status = engines.find(null).map(engines::status).orElse(Status.STOPPED);
        if (broken != (status == Status.FAILED || status == Status.STUCK)) {
            broken = !broken;
            AvailabilityChangeEvent.publish(application, broken ? LivenessState.BROKEN : LivenessState.CORRECT);
        }
    }

    @Override
    public void destroy() throws InterruptedException {
        Thread own = thread;
        thread = null;
        if (own != null) {
            LockSupport.unpark(own);
            own.join(1000);
        }
    }
}
