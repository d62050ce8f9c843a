package dev.mainspring.world.query;

import dev.mainspring.world.storage.StorageCode;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.RecordComponent;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The world's only way to the compiler. One serves all the engines of an application, from any thread. */
public interface CodeGenerator extends StorageCode {
    /** Compiles a system on another thread, so that it builds no records. The future never fails. */
    CompletableFuture<Compilation> compile(SystemPlan system, Linker linker);

    /** Whether a test has replaced the bean's methods in place, so that their code must not be copied. */
    boolean isMock(Object bean);

    /** Code that calls a system which is not per entity as it is. */
    SystemCode call(Plan plan);

    /** A new loop that builds real records, and calls the plan's target for each row. */
    RowLoop loop(Plan plan);

    /** Makes instances of the plan's subclass of {@link TableQuery}. */
    Supplier<?> queries(Plan plan);

    /** The canonical constructor of a row record. */
    MethodHandle constructor(Class<?> record);

    /** Whether Kotlin declares the field with a question mark, which only its class file shows. */
    boolean isNullableInKotlin(RecordComponent field);

    /** A new sequence of so many turns. */
    CallSequence sequence(int turns);

    /**
     * How many {@code for} loops over queries the calling thread is inside, not counting compiled ones. An iterator cannot
     * tell that its loop was left with {@code break}, but the code on the thread's stack can. This takes microseconds.
     */
    int openIterators();
}
