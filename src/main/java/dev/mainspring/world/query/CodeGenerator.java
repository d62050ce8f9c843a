package dev.mainspring.world.query;

import dev.mainspring.world.storage.StorageCode;
import java.lang.invoke.MethodHandle;
import java.util.function.Supplier;

/** The world's only way to generated code. One serves all the engines of an application, from any thread. */
public interface CodeGenerator extends StorageCode {
    /** A new loop that calls the plan's target for each row. */
    RowLoop loop(Plan plan);

    /** The code for one call of the plan's target. */
    RowLoop single(Plan plan);

    Supplier<?> queries(Plan plan);

    /** The canonical constructor of a row record. */
    MethodHandle constructor(Class<?> record);
}
