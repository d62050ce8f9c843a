package dev.mainspring.system;

import dev.mainspring.world.command.CommandQueue;
import dev.mainspring.world.query.Selection;
import dev.mainspring.world.query.SystemCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Splits parallel systems into lanes, has the workers run those, and merges what they produce in order. */
final class ParallelRun implements IntConsumer {

    /** Fewer rows than this are not worth handing to another thread. */
    private static final int MIN_ROWS_PER_LANE = 256;

    /** More lanes than workers, so that a worker that starts late, or has costly rows, holds nobody up. */
    private static final int LANES_PER_WORKER = 8;

    private final CommandQueue commands;
    private final Workers workers;
    private final BiConsumer<BoundSystem, Throwable> blame;
    private final List<SystemLane> lanes = new ArrayList<>();
    private boolean timed;

    ParallelRun(CommandQueue commands, Workers workers, BiConsumer<BoundSystem, Throwable> blame) {
        this.commands = commands;
        this.workers = workers;
        this.blame = blame;
    }

    void add(BoundSystem system, Tick tick) {
        system.context.world().guard().read(); // brings the tables' sizes up to date
        system.tick = tick;
        SystemCode code = system.code();
        Selection selection = system.selection;
        int count = selection == null || workers.count() == 1
                ? 1
                : Math.max(1, Math.min(selection.candidates() / MIN_ROWS_PER_LANE, workers.count() * LANES_PER_WORKER));
        long rows = selection == null ? 0 : selection.rows();
        for (int i = 0; i < count; i++) {
            SystemLane lane = system.lane(i);
            lane.from = (int) (rows * i / count);
            lane.to = (int) (rows * (i + 1) / count);
            lane.code = code;
            lane.thrown = null;
            lane.finished = false;
            lanes.add(lane);
        }
    }

    /**
     * @param probe if given, is told each system's time from its first lane's start to its last lane's end
     */
    void run(@Nullable Probe probe) {
        timed = probe != null;
        commands.openLoop();
        workers.run(lanes.size(), this);
        commands.closeLoop();
        Throwable thrown = null;
        for (int i = 0; i < lanes.size(); i++) {
            SystemLane lane = lanes.get(i);
            if (thrown == null && lane.thrown != null) {
                thrown = lane.thrown;
                blame.accept(lane.system, thrown);
            }
        }
        for (int i = 0; i < lanes.size(); i++) {
            lanes.get(i).merge(thrown == null);
        }
        commands.unsettle();
        if (thrown != null) {
            ParallelRun.<RuntimeException>rethrow(thrown);
        }
        if (probe != null) {
            report(probe);
        }
    }

    /** On a worker. */
    @Override
    public void accept(int number) {
        SystemLane lane = lanes.get(number);
        long before = lane.system.weighed ? Allocations.ofThisThread() : 0;
        lane.startNanos = timed ? System.nanoTime() : 0;
        try {
            lane.call(Objects.requireNonNull(lane.code), lane.from, lane.to);
        } catch (Throwable e) {
            lane.thrown = e;
        }
        lane.endNanos = timed ? System.nanoTime() : 0;
        lane.bytes = lane.system.weighed ? Allocations.ofThisThread() - before : 0;
        lane.finished = true;
    }

    private void report(Probe probe) {
        for (int i = 0; i < lanes.size(); ) {
            SystemLane first = lanes.get(i);
            long start = first.startNanos;
            long end = first.endNanos;
            for (; i < lanes.size() && lanes.get(i).system == first.system; i++) {
                start = Math.min(start, lanes.get(i).startNanos);
                end = Math.max(end, lanes.get(i).endNanos);
            }
            probe.overlapped(first.system, start, end);
        }
    }

    void clear() {
        lanes.clear();
    }

    /** From any thread: a system that has a lane still running. */
    Optional<BoundSystem> unfinished() {
        return Arrays.stream(lanes.toArray())
                .filter(Objects::nonNull)
                .map(SystemLane.class::cast)
                .filter(lane -> !lane.finished)
                .map(lane -> lane.system)
                .findFirst();
    }

    /** As it is, checked or not, just as from a serial system. */
    @SuppressWarnings("unchecked")
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
