package dev.mainspring.world.query;

import dev.mainspring.world.storage.Storage;
import org.jspecify.annotations.Nullable;

/**
 * Calls a fixed number of systems, each from a place of its own in generated code. A loop would call them all from one
 * place, where the processor cannot predict the target and the JIT cannot inline it.
 */
public abstract class CallSequence {
    /** One system's turn. */
    public abstract static class Turn {
        public final Storage world;
        public final @Nullable Rows rows;
        public final Object[] arguments;

        protected Turn(Storage world, @Nullable Rows rows, Object[] arguments) {
            this.world = world;
            this.rows = rows;
            this.arguments = arguments;
        }

        /** The code to run now, or null if there is nothing more to do in this turn. */
        public abstract @Nullable SystemCode begin();

        /** After that code has returned. */
        public abstract void end();
    }

    public abstract void run(Turn[] turns);
}
