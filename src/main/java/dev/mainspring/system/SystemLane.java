package dev.mainspring.system;

import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.SystemCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One thread's share of a system: its own arguments and row loop. A serial system has one lane. A parallel system has
 * one for each range of its rows, and what the lanes produce merges in their order, which is the order of the rows.
 */
final class SystemLane {

    /** Hands on what a lane has produced, or drops it. */
    interface Output {
        void merge(boolean keep);
    }

    final BoundSystem system;
    final List<Output> outputs = new ArrayList<>();

    /** Its own loop, if it has one, and those of its queries. */
    final List<Rows> loops = new ArrayList<>();

    private final Map<Class<?>, Object> shared = new HashMap<>();
    final @Nullable Rows rows;
    final Object[] arguments;

    // The current parallel run. The clock thread sets the range, and reads the rest when the workers are done.
    @Nullable
    SystemCode code;

    int from;
    int to;
    long startNanos;
    long endNanos;
    long bytes;

    @Nullable
    Throwable thrown;

    boolean finished;

    SystemLane(BoundSystem system, List<Argument> bound, @Nullable Selection selection) {
        this.system = system;
        rows = selection == null ? null : new Rows(selection);
        if (rows != null) {
            loops.add(rows);
        }
        arguments = bound.stream().map(argument -> argument.value.apply(this)).toArray();
    }

    /** One object for all the parameters of a type, so that what goes through them stays in order. */
    Object shared(Class<?> type, Supplier<Object> factory) {
        return shared.computeIfAbsent(type, key -> factory.get());
    }

    /** Calls the system, for a range of its rows if it has rows. */
    void call(SystemCode current, int firstRow, int endRow) {
        current.run(system.context.world().storage(), rows, arguments, firstRow, endRow);
    }

    void merge(boolean keep) {
        for (int i = 0; i < outputs.size(); i++) {
            outputs.get(i).merge(keep);
        }
    }
}
