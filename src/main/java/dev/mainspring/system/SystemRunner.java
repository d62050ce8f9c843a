package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.Entity;
import dev.mainspring.world.command.CommandQueue;
import dev.mainspring.world.query.Rows;
import dev.mainspring.world.query.SystemCode;
import dev.mainspring.world.runtime.ArchetypeWorld;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Storage;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls one engine's systems, on the thread that owns its world. */
@Internal
public final class SystemRunner {

    private static final int IDLE = -1;

    private final Storage storage;
    private final Guard guard;
    private final CommandQueue commands;
    private final Time time;
    private final List<BoundSystem> systems;
    private final ParallelRun parallel;
    private @Nullable Probe probe;
    private @Nullable Failure failure;

    /** The index of the outermost running system, then those of the systems that it has run, innermost last. */
    private int outermost = IDLE;

    private int[] nested = new int[8];
    private int depth;

    /** Whether the running turn has opened a row loop. */
    private boolean locked;

    SystemRunner(ArchetypeWorld world, Time time, Workers workers, List<BoundSystem> systems) {
        storage = world.storage();
        guard = world.guard();
        commands = world.commands();
        this.time = time;
        this.systems = systems;
        parallel = new ParallelRun(commands, workers, this::blame);
    }

    /** Before the engine starts. */
    public void setProbe(Probe probe) {
        this.probe = probe;
    }

    public @Nullable Probe probe() {
        return probe;
    }

    /** The innermost running system. Another thread may ask, to learn where a stuck tick is. */
    public Optional<BoundSystem> current() {
        int[] stack = nested;
        int top = Math.min(depth, stack.length);
        int index = top > 0 ? stack[top - 1] : outermost;
        return index == IDLE
                ? Optional.empty()
                : Optional.of(parallel.unfinished().orElse(systems.get(index)));
    }

    /**
     * For how many ticks the running system has been in its state, counting the running tick. The systems and schedules
     * that run it count too, and the shortest time wins. Without any {@code inState} it is the age of the engine.
     */
    public long ticksInState() {
        long began = outermost == IDLE ? 0 : systems.get(outermost).stateBegan;
        for (int i = 0; i < depth; i++) {
            began = Math.max(began, systems.get(nested[i]).stateBegan);
        }
        return time.begun - began;
    }

    /** Which system an exception came from. */
    public Failure failure(Throwable thrown) {
        return failure != null && failure.cause() == thrown
                ? failure
                : new Failure(Failure.NO_SYSTEM, time.number(), null, thrown);
    }

    /** Runs, one after another, those of the systems whose tick and state it is. */
    public void runDue(SystemSequence sequence) {
        if (probe != null) {
            probe.gap();
        }
        try {
            sequence.run();
        } catch (Throwable e) {
            unlock();
            blame(systems.get(outermost), e);
            throw e;
        } finally {
            outermost = IDLE;
        }
    }

    /** Starts a system's turn. Returns its code if the caller is to run that and then call {@link #endTurn}. */
    @Nullable
    SystemCode beginTurn(BoundSystem system) {
        outermost = system.index;
        if (!system.isEnabled() || !system.isDue(time.tick.number())) {
            return null;
        }
        if (!system.direct) {
            runOutermost(system, true);
            return null;
        }
        if (probe != null) {
            probe.enter(system, false);
        }
        prepare(system);
        if (system.selection != null) {
            guard.openLoop();
            locked = true;
        }
        return system.code();
    }

    void endTurn(BoundSystem system) {
        unlock();
        commands.settle();
        if (probe != null) {
            probe.exit(system);
        } else {
            system.simplify();
        }
    }

    /** In place of {@link #beginTurn}, for a system that is {@link BoundSystem#bare}. */
    void beginBare(BoundSystem system) {
        outermost = system.index;
    }

    private void unlock() {
        if (locked) {
            locked = false;
            guard.closeLoop();
        }
    }

    /** Runs a system from outside any other, whatever the tick and the state. */
    public void run(BoundSystem system) {
        outermost = system.index;
        if (probe != null) {
            probe.gap();
        }
        try {
            runOutermost(system, false);
        } catch (Throwable e) {
            blame(system, e);
            throw e;
        } finally {
            outermost = IDLE;
        }
    }

    private void runOutermost(BoundSystem system, boolean stretch) {
        if (system.isEnabled()) {
            if (probe != null) {
                probe.enter(system, false);
            }
            call(system, stretch);
            commands.settle();
            if (probe != null) {
                probe.exit(system);
            }
        }
    }

    /** Runs, side by side, those of the parallel systems whose tick and state it is. */
    public void runDueTogether(BoundSystem[] group) {
        Tick tick = time.tick;
        try {
            for (BoundSystem system : group) {
                if (system.isEnabled() && system.isDue(tick.number())) {
                    outermost = system.index;
                    if (system.every > 1) {
                        time.stretch(system);
                    }
                    prepare(system);
                    parallel.add(system, time.tick);
                    time.unstretch(tick, 1);
                }
            }
            parallel.run(probe);
            commands.settle();
        } catch (Throwable e) {
            blame(systems.get(outermost), e);
            throw e;
        } finally {
            parallel.clear();
            outermost = IDLE;
        }
    }

    /** Runs a system for the one that is running. */
    void runNested(BoundSystem system) {
        guard.read();
        if (guard.isReadOnly()) {
            system.whyNotInRender().ifPresent(why -> {
                throw new IllegalStateException(why);
            });
        }
        runNested(system, false);
    }

    private void runNested(BoundSystem system, boolean stretch) {
        if (system.running || system.index == outermost) {
            throw recursion(system);
        }
        if (!system.isEnabled()) {
            return;
        }
        if (depth == nested.length) {
            nested = Arrays.copyOf(nested, depth * 2);
        }
        nested[depth++] = system.index;
        system.running = true;
        commands.enter();
        if (probe != null) {
            probe.enter(system, true);
        }
        boolean returned = false;
        try {
            call(system, stretch);
            returned = true;
            if (probe == null && system.bare == null) {
                system.simplify();
            }
        } catch (Throwable e) {
            blame(system, e);
            throw e;
        } finally {
            depth--;
            system.running = false;
            commands.leave(returned);
            if (probe != null) {
                probe.exit(system);
            }
        }
    }

    private void call(BoundSystem system, boolean stretch) {
        if (system.bare != null) {
            system.bare.run(storage, null, system.arguments, 0, 0);
        } else if (stretch && system.every > 1) {
            Tick tick = time.tick;
            long period = time.period;
            time.stretch(system);
            try {
                prepareAndCall(system);
            } finally {
                time.unstretch(tick, period);
            }
        } else {
            prepareAndCall(system);
        }
    }

    private static void prepare(BoundSystem system) {
        for (Runnable preparation : system.preparations) {
            preparation.run();
        }
    }

    private void prepareAndCall(BoundSystem system) {
        prepare(system);
        if (system.entries != null) {
            for (BoundSystem entry : system.entries) {
                if (entry.isDue(time.tick.number())) {
                    runNested(entry, true);
                }
            }
        } else if (system.isParallel()) {
            parallel.add(system, time.tick);
            try {
                parallel.run(null);
            } finally {
                parallel.clear();
            }
        } else {
            callSerial(system);
        }
    }

    private void callSerial(BoundSystem system) {
        SystemLane lane = system.lanes.get(0);
        boolean returned = false;
        if (lane.rows != null) {
            commands.openLoop();
        }
        try {
            lane.call(system.code(), 0, Integer.MAX_VALUE);
            returned = true;
        } finally {
            if (lane.rows != null) {
                commands.closeLoop();
            }
            lane.merge(returned);
        }
    }

    /** Notes where an exception was thrown, unless a system further in has been noted for it. */
    private void blame(BoundSystem system, Throwable thrown) {
        HeapReserve.releaseFor(thrown);
        List<Entity> entities = system.lanes.stream()
                .flatMap(lane -> lane.loops.stream())
                .map(Rows::takeFailed)
                .filter(Objects::nonNull)
                .toList();
        if (failure == null || failure.cause() != thrown) {
            failure = new Failure(system.name(), time.number(), entities.isEmpty() ? null : entities.get(0), thrown);
        }
    }

    private IllegalStateException recursion(BoundSystem system) {
        List<BoundSystem> chain = IntStream.concat(IntStream.of(outermost), Arrays.stream(nested, 0, depth))
                .filter(index -> index != IDLE)
                .mapToObj(systems::get)
                .toList();
        return new IllegalStateException(system.name() + ": " + runsItself(chain, system));
    }

    static String runsItself(List<BoundSystem> chain, BoundSystem again) {
        return "it would run itself, through %s -> %s. Take one of these calls out"
                .formatted(chain.stream().map(BoundSystem::name).collect(Collectors.joining(" -> ")), again.name());
    }
}
