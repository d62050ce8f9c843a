package dev.mainspring.system;

import dev.mainspring.world.query.Compilation;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.query.SystemPlan;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The code that runs one system of one engine: its plain call, until the compiler has made something better. */
final class CodeChoice {
    private final SystemPlan plan;
    private volatile @Nullable CompletableFuture<Compilation> compilation;

    /** Set once nothing can change the choice any more. */
    private @Nullable SystemCode settled;

    /**
     * @param obstacle why this engine cannot use compiled code; null if it can
     */
    CodeChoice(SystemPlan plan, @Nullable String obstacle) {
        this.plan = plan;
        compilation = obstacle == null ? null : CompletableFuture.completedFuture(Compilation.refused(obstacle));
    }

    /** Starts the compiler, unless that has been done. */
    CompletableFuture<Compilation> compile() {
        CompletableFuture<Compilation> started = compilation;
        if (started == null) {
            started = plan.compile();
            compilation = started;
        }
        return started;
    }

    /** On the clock thread, before each run. The first run starts the compiler. */
    SystemCode current() {
        SystemCode code = settled;
        return code != null ? code : choose();
    }

    @Nullable
    SystemCode settled() {
        return settled;
    }

    private SystemCode choose() {
        CompletableFuture<Compilation> started = compile();
        if (!started.isDone()) {
            return plan.plain();
        }
        Compilation result = started.join();
        SystemCode code = result.code() != null && result.usable().getAsBoolean() ? result.code() : plan.plain();
        settled = result.usable() == Compilation.ALWAYS ? code : null;
        return code;
    }

    /** From any thread. */
    Compilation status() {
        CompletableFuture<Compilation> started = compilation;
        if (started == null || !started.isDone()) {
            return Compilation.refused(started == null ? "it has not run yet" : "the compiler is still at work");
        }
        return started.join();
    }
}
