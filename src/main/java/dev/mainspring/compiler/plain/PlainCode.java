package dev.mainspring.compiler.plain;

import dev.mainspring.world.query.CodeGenerator;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.RowLoop;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.RowCode;
import dev.mainspring.world.storage.Store;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Generates stores and loops, and remembers those that can be shared. */
public final class PlainCode implements CodeGenerator {
    private final Map<Class<?>, StoreSource> stores = new ConcurrentHashMap<>();
    private final Map<List<StoreSource>, Supplier<RowCode>> rowCodes = new ConcurrentHashMap<>();
    final Generator generator = new Generator();

    StoreSource storeSource(Layout layout) {
        return stores.computeIfAbsent(layout.type(), type -> new StoreSource(layout, generator));
    }

    @Override
    public Store newStore(Layout layout) {
        return storeSource(layout).newStore();
    }

    @Override
    public RowCode newRowCode(List<Layout> layouts) {
        List<StoreSource> key = layouts.stream().map(this::storeSource).toList();
        return rowCodes.computeIfAbsent(key, list -> RowCodeSource.generate(list, generator))
                .get();
    }

    @Override
    public RowLoop loop(Plan plan) {
        return new LoopSource(this, plan.name, plan.target, plan.signature()).generateLoop();
    }

    @Override
    public RowLoop single(Plan plan) {
        return new LoopSource(this, plan.name, plan.target, plan.signature()).generateSingle();
    }

    @Override
    public Supplier<?> queries(Plan plan) {
        return new QuerySource(this, plan.name).generate(plan.target, plan.signature());
    }

    @Override
    public MethodHandle constructor(Class<?> record) {
        return Handles.constructor(record);
    }
}
