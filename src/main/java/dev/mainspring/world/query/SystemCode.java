package dev.mainspring.world.query;

import dev.mainspring.world.storage.Storage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a system once: its compiled form, or code that calls its method. */
public abstract class SystemCode {
    static final SystemCode PLAIN_LOOP = new SystemCode() {
        @Override
        public void run(Storage world, @Nullable Rows rows, Object[] arguments, int from, int to) {
            Objects.requireNonNull(rows).run(arguments, from, to);
        }
    };

    /**
     * @param rows those of a per-entity system, of which it visits a range
     */
    public abstract void run(Storage world, @Nullable Rows rows, Object[] arguments, int from, int to);
}
