package dev.mainspring.system;

import dev.mainspring.annotation.Phase;
import dev.mainspring.world.query.Callee;
import dev.mainspring.world.query.Linker;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.query.SystemPlan;
import dev.mainspring.world.query.TableQuery;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.schema.Signature;
import dev.mainspring.world.schema.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;

/** Links bound systems to their code, and tells the compiler what it may assume about them. */
final class SystemLinks {
    private final ArchetypeWorld world;
    private final Linker linker;
    private final Set<Class<?>> recordBeans;

    SystemLinks(ArchetypeWorld world, Set<Class<?>> recordBeans) {
        this.world = world;
        this.recordBeans = recordBeans;
        linker = world.linker();
    }

    void link(BoundSystem system, Signature signature, List<Argument> arguments) {
        SystemMethod method = system.method();
        Plan plan = linker.linkSystem(method.invocable(), system.name(), method::handle, signature);
        system.select(plan);
        system.bind(arguments);
        SystemPlan shared = linker.share(plan, describe(system, signature));
        system.choice = new CodeChoice(shared, obstacle(system));
        if (!linker.isEager()) {
            // Now, so that the first tick does not have to generate it.
            SystemCode unused = shared.plain();
        }
    }

    private Callee describe(BoundSystem system, Signature signature) {
        List<Class<?>> classes = new ArrayList<>();
        Map<Integer, Plan> queries = new HashMap<>();
        for (int i = 0; i < system.arguments.length; i++) {
            Object argument = system.arguments[i];
            boolean isFixed = argument != null
                    && signature.terms().get(i).source() != Term.Source.SUPPLIED
                    && (!(argument instanceof ArchetypeWorld) || argument == world);
            classes.add(isFixed ? argument.getClass() : void.class);
            if (isFixed && argument instanceof TableQuery<?> query && system.selections.contains(query.selection)) {
                queries.put(i, query.selection.plan);
            }
        }
        return new Callee(system.method().invocable(), signature, system.isParallel(), classes, queries, recordBeans);
    }

    private @Nullable String obstacle(BoundSystem system) {
        Phase phase = system.phase();
        Object module = system.method().module().bean();
        if (!phase.isUpdate() && phase != Phase.RENDER && phase != Phase.NONE) {
            return "it runs only once";
        }
        if (AopUtils.isAopProxy(module)) {
            return "its module is a proxy, whose advice must run";
        }
        return linker.code().isMock(module) ? "its module is a mock" : null;
    }

    /** Where the compiler is eager, waits until it has done all the systems. */
    void finish(List<BoundSystem> systems) {
        if (linker.isEager()) {
            systems.stream()
                    .map(system -> system.choice)
                    .filter(Objects::nonNull)
                    .map(CodeChoice::compile)
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }
}
