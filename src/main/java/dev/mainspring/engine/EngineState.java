package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import dev.mainspring.message.Mailbox;
import dev.mainspring.schedule.States;
import dev.mainspring.system.SystemContext;
import dev.mainspring.system.Time;
import dev.mainspring.world.snapshot.WorldSnapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The engine's part of a snapshot: all that a simulation has besides its world.
 *
 * @param modules the record of each {@link Stateful} bean
 * @param tasks the labels of the {@link Tasks} whose results had not arrived
 */
@Internal
public record EngineState(
        long tick,
        long seed,
        Map<String, States.Saved> states,
        Map<String, Mailbox.Unread> unread,
        Map<String, Optional<Object>> modules,
        List<String> tasks) {

    /** Its name among a snapshot's parts. */
    public static final String PART = "engine";

    record Part(SystemContext context, States states, ModuleStates modules, PendingTasks tasks)
            implements WorldSnapshot.Part {

        @Override
        public Object capture() {
            Time time = context.time();
            return new EngineState(
                    time.number(),
                    time.seed(),
                    states.capture(),
                    context.bus().capture(),
                    modules.capture(),
                    tasks.capture());
        }

        @Override
        public void restore(Object captured) {
            EngineState state = (EngineState) captured;
            context.time().restore(state.tick, state.seed);
            modules.restore(state.modules);
            states.restore(state.states);
            context.bus().restore(state.tick, state.unread, new WorldLoaded(state.tick));
            tasks.restore(state.tasks);
        }

        @Override
        public void addChecksums(Map<String, Long> sums) {
            modules.addChecksums(sums);
        }
    }
}
