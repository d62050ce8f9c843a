package dev.mainspring.actuate;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.plugin.TickListener;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** The plug-in that has its engine timed, and shown in the endpoints and meters. */
@Internal
@Order(Ordered.HIGHEST_PRECEDENCE)
public final class Profiling implements TickListener {

    private static final Logger log = LoggerFactory.getLogger(Profiling.class);

    private final Engines engines;
    private final EngineRuntime engine;
    private final boolean logsSummary;
    private volatile @Nullable Observed observed;

    /**
     * @param logsSummary whether the application's engine logs its table of systems as it ends
     */
    public Profiling(Engines engines, EngineRuntime engine, boolean logsSummary) {
        this.engines = engines;
        this.engine = engine;
        this.logsSummary = logsSummary;
    }

    @Override
    public void prepare() {
        observed = engines.add(engine);
    }

    /** The application's engine stays listed, so that health can say why it has ended. */
    @Override
    public void ended() {
        Observed own = observed;
        if (own != null && own.isRoom()) {
            engines.removeRoom(own);
        } else if (own != null && logsSummary) {
            log.info("{}", Summary.of(own.profile()));
        }
    }
}
