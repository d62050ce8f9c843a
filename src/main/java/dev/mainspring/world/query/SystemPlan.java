package dev.mainspring.world.query;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A system's method, with the code that runs it. Every engine of an application shares it, from any thread. */
public final class SystemPlan {
    private final Linker linker;
    public final Plan plan;
    public final Callee callee;
    private @Nullable SystemCode plain;
    private @Nullable CompletableFuture<Compilation> compilation;

    SystemPlan(Linker linker, Plan plan, Callee callee) {
        this.linker = linker;
        this.plan = plan;
        this.callee = callee;
    }

    /** The code that calls the method as it is. */
    public synchronized SystemCode plain() {
        if (plain == null) {
            boolean perEntity = plan.signature().perEntity();
            plain = perEntity ? SystemCode.PLAIN_LOOP : linker.code().call(plan);
            if (perEntity) {
                RowLoop unused = plan.loop(Object[].class, 0);
            }
        }
        return plain;
    }

    /** Starts to compile it, unless that has been done. The future never fails. */
    public synchronized CompletableFuture<Compilation> compile() {
        if (compilation == null) {
            compilation = linker.code().compile(this, linker);
        }
        return compilation;
    }
}
