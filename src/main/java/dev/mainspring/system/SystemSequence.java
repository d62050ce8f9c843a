package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.command.CommandQueue;
import dev.mainspring.world.query.CallSequence;
import dev.mainspring.world.query.SystemCode;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Systems that run one after another. Once they have run often, generated code calls them. */
@Internal
public final class SystemSequence {
    /** Shorter sequences, and those that have run less often, are not worth a class. */
    private static final int MIN_SYSTEMS = 3;

    private static final int MIN_RUNS = 100;

    private static final class Turn extends CallSequence.Turn {
        private final BoundSystem system;
        private final SystemRunner runner;
        private final CommandQueue commands;

        Turn(BoundSystem system) {
            super(
                    system.context.world().storage(),
                    system.lanes.isEmpty() ? null : system.lane(0).rows,
                    system.arguments);
            this.system = system;
            runner = system.context.runner();
            commands = system.context.world().commands();
        }

        @Override
        public @Nullable SystemCode begin() {
            SystemCode code = system.bare;
            if (code == null || !system.isEnabled()) {
                return runner.beginTurn(system);
            }
            runner.beginBare(system);
            return code;
        }

        @Override
        public void end() {
            if (system.bare != null) {
                commands.settle();
            } else {
                runner.endTurn(system);
            }
        }
    }

    private final Turn[] turns;
    private @Nullable CallSequence generated;
    private int runs;

    public SystemSequence(List<BoundSystem> systems) {
        turns = systems.stream().map(Turn::new).toArray(Turn[]::new);
    }

    void run() {
        if (generated != null) {
            generated.run(turns);
            return;
        }
        for (Turn turn : turns) {
            SystemCode code = turn.begin();
            if (code != null) {
                code.run(turn.world, turn.rows, turn.arguments, 0, Integer.MAX_VALUE);
                turn.end();
            }
        }
        if (turns.length >= MIN_SYSTEMS && ++runs == MIN_RUNS) {
            List<Method> key = Arrays.stream(turns)
                    .map(turn -> turn.system.method().invocable())
                    .toList();
            generated = turns[0].system.context.world().linker().sequence(key);
        }
    }
}
