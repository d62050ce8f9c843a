package dev.mainspring.world;

import org.jspecify.annotations.Nullable;

/** Applies a buffer's commands in order. Each verb has a loop of its own, which the JIT fits to it. */
final class Playback {
    private final ArchetypeWorld world;
    private final CommandBuffer buffer;

    /** The command that is applying, or that threw. */
    int next;

    Playback(ArchetypeWorld world, CommandBuffer buffer) {
        this.world = world;
        this.buffer = buffer;
    }

    /** Applies the next command, and those after it that have the same verb and issuer. */
    void applyKind(Issuer issuer) {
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

    private void despawn(Edits edits, int end, Issuer issuer) {
        for (int i = next; i < end; next = ++i) {
            issuer.note(edits.despawn(buffer.entity(i)));
        }
    }

    private void insert(Edits edits, int end, Issuer issuer) {
        for (int i = next, start = buffer.start(i); i < end; start = buffer.end(i), next = ++i) {
            int count = buffer.end(i) - start;
            issuer.note(
                    count == 1
                            ? edits.insert(buffer.entity(i), buffer.values[start], issuer.writer)
                            : edits.insertAll(buffer.entity(i), buffer.values, start, count, issuer.writer));
        }
    }

    private void remove(Edits edits, int end, Issuer issuer) {
        for (int i = next; i < end; next = ++i) {
            issuer.note(edits.remove(buffer.entity(i), (Class<?>) buffer.values[buffer.end(i) - 1]));
        }
    }

    private void link(int end, Issuer issuer) {
        for (; next < end; next++) {
            Entity parent = buffer.verb(next) == CommandBuffer.Verb.SET_PARENT ? buffer.parent(next) : null;
            issuer.note(link(Entity.of(buffer.entity(next)), parent));
        }
    }

    private boolean link(Entity child, @Nullable Entity parent) {
        if (!world.isAlive(child) || (parent != null && !world.isAlive(parent))) {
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
