package dev.mainspring.world.command;

import dev.mainspring.world.Entity;
import dev.mainspring.world.storage.Edits;
import dev.mainspring.world.storage.Storage;
import org.jspecify.annotations.Nullable;

/** Applies a buffer's commands in order. Those that join a {@link BatchedMove} do so in inner loops that call nothing. */
final class CommandApplier {
    private final Storage world;
    private final CommandBuffer buffer;

    /** The command that is applying, or that threw. */
    int next;

    CommandApplier(Storage world, CommandBuffer buffer) {
        this.world = world;
        this.buffer = buffer;
    }

    /** Applies the next command, and those after it that have the same verb and issuer. */
    void applyKind(SystemCommands issuer) {
        int end = buffer.endOfKind(next);
        switch (buffer.verb(next)) {
            case SPAWN -> spawn(world.edits, end);
            case DESPAWN -> despawn(world.edits, end, issuer);
            case INSERT -> insert(world.edits, end, issuer);
            case REMOVE -> remove(world.edits, end, issuer);
            case SET_PARENT, REMOVE_PARENT -> link(end, issuer);
        }
    }

    private void spawn(Edits edits, int end) {
        for (int i = next, start = buffer.start(i); i < end; start = buffer.end(i), next = ++i) {
            long unused = edits.spawn(buffer.entity(i), buffer.values, start, buffer.end(i) - start);
        }
    }

    private void despawn(Edits edits, int end, SystemCommands issuer) {
        for (; joinDespawns(edits, end); next++) {
            issuer.note(edits.despawn(buffer.entity(next)));
        }
    }

    /** Returns whether any are left, as do the other two. */
    private boolean joinDespawns(Edits edits, int end) {
        for (int i = next; i < end && edits.joinDespawn(buffer.entity(i)); i++) {
            next = i + 1;
        }
        return next < end;
    }

    private void insert(Edits edits, int end, SystemCommands issuer) {
        for (; joinInserts(edits, end); next++) {
            int start = buffer.start(next);
            int count = buffer.end(next) - start;
            issuer.note(
                    count == 1
                            ? edits.insert(buffer.entity(next), buffer.values[start], issuer.writer)
                            : edits.insertAll(buffer.entity(next), buffer.values, start, count, issuer.writer));
        }
    }

    private boolean joinInserts(Edits edits, int end) {
        for (int i = next, value = buffer.start(i);
                i < end && buffer.end(i) == value + 1 && edits.joinInsert(buffer.entity(i), buffer.values[value]);
                i++, value++) {
            next = i + 1;
        }
        return next < end;
    }

    private void remove(Edits edits, int end, SystemCommands issuer) {
        for (; joinRemovals(edits, end); next++) {
            issuer.note(edits.remove(buffer.entity(next), removed(next)));
        }
    }

    private boolean joinRemovals(Edits edits, int end) {
        for (int i = next; i < end && edits.joinRemove(buffer.entity(i), removed(i)); i++) {
            next = i + 1;
        }
        return next < end;
    }

    private Class<?> removed(int command) {
        return (Class<?>) buffer.values[buffer.end(command) - 1];
    }

    private void link(int end, SystemCommands issuer) {
        for (; next < end; next++) {
            Entity parent = buffer.verb(next) == CommandBuffer.Verb.SET_PARENT ? buffer.parent(next) : null;
            issuer.note(link(Entity.of(buffer.entity(next)), parent));
        }
    }

    private boolean link(Entity child, @Nullable Entity parent) {
        if (!world.isAlive(child.id()) || (parent != null && !world.isAlive(parent.id()))) {
            return false;
        }
        if (parent == null) {
            world.removeParent(child);
        } else {
            world.setParent(child, parent);
        }
        return true;
    }
}
