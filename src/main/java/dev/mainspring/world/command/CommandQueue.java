package dev.mainspring.world.command;

import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntSupplier;

/** A world's waiting commands, and the rules for when they apply. Only the world's owner calls it. */
public final class CommandQueue {

    private static final int NOTHING_DUE = Integer.MAX_VALUE;

    private final Storage world;
    private final Guard guard;
    final List<SystemCommands> issuers = new ArrayList<>();
    final CommandBuffer buffer;
    private final Despawns despawns;
    private final IntSupplier openIterators;
    private final CommandApplier applier;

    /** The first run of the commands of systems that have returned, while a loop keeps them waiting. */
    private int due = NOTHING_DUE;

    private boolean held;

    /** A stack of the callers' saved state during nested {@code Mod.run} calls, three ints a level. */
    private int[] callers = new int[24];

    private int depth;

    /**
     * @param openIterators counts the {@code for} loops over plain iterators that the calling thread is really inside
     */
    public CommandQueue(Storage world, IntSupplier openIterators) {
        this.openIterators = openIterators;
        buffer = new CommandBuffer(world.bundles);
        despawns = new Despawns(buffer);
        this.world = world;
        guard = world.guard;
        applier = new CommandApplier(world, buffer);
    }

    public boolean isEmpty() {
        return buffer.runs == 0;
    }

    public void openLoop() {
        guard.openLoop();
    }

    public void closeLoop() {
        guard.closeLoop();
    }

    /** Keeps all commands waiting, for one depth of a tree. */
    public void hold(boolean hold) {
        held = hold;
        unsettle();
    }

    /** After workers, which leave no such mark themselves: makes the next {@link #settle} do its work. */
    public void unsettle() {
        guard.unsettled = true;
    }

    /** After an outermost system or a task: applies its commands, and ends its iterators and {@link Mut}s. */
    public void settle() {
        if (guard.unsettled || buffer.runs > 0) {
            settleNow();
        }
    }

    private void settleNow() {
        guard.batch.finish();
        guard.unsettled = false;
        guard.iterators = 0;
        guard.clock.writer = 0;
        guard.version++;
        if (!held && buffer.runs > 0) {
            apply(0);
        }
    }

    /** Before a system that another one runs. */
    public void enter() {
        if (depth == callers.length) {
            callers = Arrays.copyOf(callers, depth * 2);
        }
        applyDue();
        callers[depth] = buffer.closeRun();
        callers[depth + 1] = guard.iterators;
        callers[depth + 2] = guard.clock.writer;
        depth += 3;
        guard.clock.writer = 0;
    }

    /** After such a system. If it threw, its commands are dropped. */
    public void leave(boolean returned) {
        depth -= 3;
        int mark = callers[depth];
        guard.iterators = callers[depth + 1];
        guard.clock.writer = callers[depth + 2];
        if (buffer.closeRun() > mark) {
            if (returned) {
                due = Math.min(due, mark);
                applyDue();
            } else {
                drop(mark);
            }
        }
    }

    public void applyDue() {
        if (due != NOTHING_DUE
                && !held
                && !guard.isLocked()
                && (guard.iterators == 0 || openIterators.getAsInt() == 0)) {
            apply(needsEarlierSpawn(due) ? 0 : due);
        }
    }

    /** Whether a command from that run on aims at an entity that an earlier run has yet to spawn. */
    private boolean needsEarlierSpawn(int mark) {
        for (int run = mark; mark > 0 && run < buffer.runs; run++) {
            int step = buffer.verb(run) == Verb.SET_PARENT ? 1 : buffer.width(run);
            for (int at = buffer.start(run); at < buffer.end(run); at += step) {
                long slot = world.slots.find(buffer.words[at]);
                if (Slots.isReserved(slot) && Slots.row(slot) < mark) {
                    return true;
                }
            }
        }
        return false;
    }

    private void apply(int from) {
        int run = from;
        try {
            for (; run < buffer.runs; run++) {
                applier.apply(run, issuers.get(buffer.issuer(run)));
            }
        } catch (RuntimeException e) {
            throw new IllegalStateException(
                    "A command of " + issuers.get(buffer.issuer(run)).name + " failed: " + e.getMessage(), e);
        } finally {
            guard.batch.finish();
            drop(run);
            forget(from);
        }
    }

    /** Drops every waiting command. */
    public void drop() {
        drop(0);
    }

    private void drop(int from) {
        for (int run = from; run < buffer.runs; run++) {
            int width = buffer.width(run);
            for (int at = buffer.start(run); buffer.verb(run) == Verb.SPAWN && at < buffer.end(run); at += width) {
                if (Slots.isReserved(world.slots.find(buffer.words[at]))) {
                    world.slots.free((int) buffer.words[at]);
                }
            }
        }
        forget(from);
    }

    private void forget(int from) {
        buffer.truncate(from);
        due = due < from ? due : NOTHING_DUE;
        despawns.forget();
    }

    boolean isDespawning(long entity) {
        return despawns.include(entity, world);
    }

    /** Between ticks, now and then: gives back the memory that has not been needed since the last time. */
    public void trim() {
        buffer.trim();
        despawns.trim();
        issuers.forEach(SystemCommands::trim);
    }
}
