package dev.mainspring.world.command;

import dev.mainspring.world.Entity;
import dev.mainspring.world.command.CommandBuffer.Verb;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Hierarchy;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A world's waiting commands, and the rules for when they apply. Only the world's owner calls it. */
public final class CommandQueue {

    private static final int NOTHING_DUE = Integer.MAX_VALUE;

    private final Storage world;
    private final Guard guard;
    final List<SystemCommands> issuers = new ArrayList<>();
    final CommandBuffer buffer = new CommandBuffer();
    private final CommandApplier applier;

    /** Where the commands of systems that have returned begin, while a loop keeps them waiting. */
    private int due = NOTHING_DUE;

    private boolean held;

    /** What each system that has run another had going on: three ints for each. */
    private int[] callers = new int[24];

    private int depth;

    /** The entities that the first {@code scanned} commands despawn. Filled only for those who ask. */
    private Set<Long> despawning = new HashSet<>();

    private int scanned;

    public CommandQueue(Storage world) {
        this.world = world;
        guard = world.guard;
        applier = new CommandApplier(world, buffer);
    }

    public boolean isEmpty() {
        return buffer.size == 0;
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
        if (guard.unsettled) {
            guard.batch.finish();
            guard.unsettled = false;
            guard.iterators = 0;
            guard.writer = 0;
            guard.version++;
            if (!held) {
                apply(0);
            }
        }
    }

    /** Before a system that another one runs. */
    public void enter() {
        if (depth == callers.length) {
            callers = Arrays.copyOf(callers, depth * 2);
        }
        callers[depth] = buffer.size;
        callers[depth + 1] = guard.iterators;
        callers[depth + 2] = guard.writer;
        depth += 3;
        guard.writer = 0;
    }

    /** After such a system. If it threw, its commands are dropped. */
    public void leave(boolean returned) {
        depth -= 3;
        int mark = callers[depth];
        guard.iterators = callers[depth + 1];
        guard.writer = callers[depth + 2];
        if (buffer.size > mark) {
            if (returned) {
                due = Math.min(due, mark);
                applyDue();
            } else {
                drop(mark);
            }
        }
    }

    public void applyDue() {
        if (due != NOTHING_DUE && !held && !guard.inLoop()) {
            apply(needsEarlierSpawn(due) ? 0 : due);
        }
    }

    /** Whether a command from {@code mark} on aims at an entity that a command before it has yet to spawn. */
    private boolean needsEarlierSpawn(int mark) {
        for (int i = mark; mark > 0 && i < buffer.size; i++) {
            if (spawnedBefore(buffer.entity(i), mark)
                    || (buffer.verb(i) == Verb.SET_PARENT
                            && spawnedBefore(buffer.parent(i).id(), mark))) {
                return true;
            }
        }
        return false;
    }

    private boolean spawnedBefore(long entity, int mark) {
        long slot = world.slots.find(entity);
        return Slots.isReserved(slot) && Slots.row(slot) < mark;
    }

    private void apply(int from) {
        applier.next = from;
        try {
            while (applier.next < buffer.size) {
                applier.applyKind(nextIssuer());
            }
        } catch (RuntimeException e) {
            throw new IllegalStateException("A command of " + nextIssuer().name + " failed: " + e.getMessage(), e);
        } finally {
            guard.batch.finish();
            drop(applier.next);
            forget(from);
        }
    }

    private SystemCommands nextIssuer() {
        return issuers.get(buffer.issuer(applier.next));
    }

    /** Drops every waiting command. */
    public void drop() {
        drop(0);
    }

    private void drop(int from) {
        for (int i = from; i < buffer.size; i++) {
            if (buffer.verb(i) == Verb.SPAWN && Slots.isReserved(world.slots.find(buffer.entity(i)))) {
                world.slots.free((int) buffer.entity(i));
            }
        }
        forget(from);
    }

    private void forget(int from) {
        buffer.truncate(from);
        due = due < from ? due : NOTHING_DUE;
        if (scanned > 0) {
            despawning = new HashSet<>();
            scanned = 0;
        }
    }

    boolean isDespawning(Entity entity) {
        for (; scanned < buffer.size; scanned++) {
            if (buffer.verb(scanned) == Verb.DESPAWN) {
                despawning.add(buffer.entity(scanned));
            }
        }
        long slot = world.slots.find(entity.id());
        if (despawning.isEmpty() || !(Slots.isAlive(slot) || Slots.isReserved(slot))) {
            return false;
        }
        for (int at = entity.index(); at != Hierarchy.NONE; at = world.hierarchy.parent(at)) {
            if (despawning.contains(world.slots.id(at))) {
                return true;
            }
        }
        return false;
    }
}
