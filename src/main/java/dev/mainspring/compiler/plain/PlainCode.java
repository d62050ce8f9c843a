package dev.mainspring.compiler.plain;

import dev.mainspring.compiler.classfile.ClassFiles;
import dev.mainspring.world.query.CallSequence;
import dev.mainspring.world.query.CodeGenerator;
import dev.mainspring.world.query.Plan;
import dev.mainspring.world.query.RowLoop;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.schema.Layout;
import dev.mainspring.world.storage.Bundles;
import dev.mainspring.world.storage.ColumnMut;
import dev.mainspring.world.storage.RowCode;
import dev.mainspring.world.storage.Store;
import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The part of a {@link CodeGenerator} that leaves methods as they are: stores, and loops that build real records. */
public abstract class PlainCode implements CodeGenerator {
    private final Map<Class<?>, StoreSource> stores = new ConcurrentHashMap<>();
    private final Map<List<StoreSource>, Supplier<RowCode>> rowCodes = new ConcurrentHashMap<>();
    protected final ClassFiles files = new ClassFiles();
    final Generator generator = new Generator();
    private final Bundles bundles = new Bundles(this);

    StoreSource storeSource(Layout layout) {
        return stores.computeIfAbsent(layout.type(), type -> new StoreSource(layout, generator, files));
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
    public Bundles bundles() {
        return bundles;
    }

    /** Makes real {@code Mut}s of a component. */
    public Supplier<ColumnMut> muts(Layout layout) {
        return storeSource(layout).muts();
    }

    @Override
    public RowLoop loop(Plan plan) {
        return new LoopSource(this, plan).loop();
    }

    @Override
    public SystemCode call(Plan plan) {
        return new LoopSource(this, plan).call();
    }

    @Override
    public Supplier<?> queries(Plan plan) {
        return new LoopSource(this, plan).queries();
    }

    @Override
    public CallSequence sequence(int turns) {
        return SequenceSource.generate(turns, generator);
    }

    @Override
    public MethodHandle constructor(Class<?> record) {
        return Handles.constructor(record);
    }
}
