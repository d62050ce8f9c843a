package dev.mainspring.world.command;

import dev.mainspring.world.Entity;
import dev.mainspring.world.storage.Bundle;
import dev.mainspring.world.storage.Edits;
import dev.mainspring.world.storage.Placement;
import dev.mainspring.world.storage.Storage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Applies a buffer's runs. Commands whose entities take the same way out of a table apply together. */
final class CommandApplier {
    private static final Logger log = LoggerFactory.getLogger(CommandApplier.class);

    private final Storage world;
    private final Edits edits;
    private final CommandBuffer buffer;

    CommandApplier(Storage world, CommandBuffer buffer) {
        this.world = world;
        this.buffer = buffer;
        edits = world.edits;
    }

    void apply(int run, SystemCommands issuer) {
        Bundle bundle = buffer.bundle(run);
        Verb verb = buffer.verb(run);
        int width = verb.width(bundle);
        int at = buffer.start(run);
        int end = buffer.end(run);
        switch (verb) {
            case SPAWN -> spawn(world.archetypes.placement(bundle.id), at, end, width);
            case DESPAWN -> despawn(at, end, issuer);
            case INSERT -> insert(world.archetypes.placement(bundle.id), at, end, width, issuer);
            case REMOVE -> remove(bundle.layouts.get(0).type(), at, end, issuer);
            case SET_PARENT -> setParent(at, end, issuer);
            case REMOVE_PARENT -> removeParent(at, end, issuer);
        }
    }

    private void spawn(Placement placement, int at, int end, int width) {
        int count = (end - at) / width;
        edits.spawnAll(placement, buffer.words, at, width, count);
        placement.unpack(buffer.words, buffer.references, at + 1, width, count);
    }

    private void despawn(int at, int end, SystemCommands issuer) {
        while (at < end) {
            at += edits.joinDespawns(buffer.words, at, end - at);
            if (at < end) {
                issuer.note(edits.despawn(buffer.words[at++]));
            }
        }
    }

    private void insert(Placement placement, int at, int end, int width, SystemCommands issuer) {
        for (int left = (end - at) / width; left > 0; ) {
            int placed = edits.joinInserts(placement, buffer.words, at, width, left);
            if (placed == 0 && edits.insert(buffer.words[at], placement, issuer.writer)) {
                placed = 1;
            }
            issuer.note(placed > 0);
            if (placed > 0) {
                placement.unpack(buffer.words, buffer.references, at + 1, width, placed);
            }
            left -= Math.max(1, placed);
            at += Math.max(1, placed) * width;
        }
    }

    private void remove(Class<?> component, int at, int end, SystemCommands issuer) {
        while (at < end) {
            at += edits.joinRemovals(component, buffer.words, at, end - at);
            if (at < end) {
                issuer.note(edits.remove(buffer.words[at++], component));
            }
        }
    }

    private void setParent(int at, int end, SystemCommands issuer) {
        for (; at < end; at += 2) {
            Entity child = Entity.of(buffer.words[at]);
            Entity parent = Entity.of(buffer.words[at + 1]);
            if (!world.isAlive(child.id()) || !world.isAlive(parent.id())) {
                issuer.note(false);
            } else if (world.hierarchy.isWithin(parent.index(), child.index())) {
                issuer.note(false);
                // The 1st, 2nd, 4th and so on, so that a system that does this in every tick cannot flood the log.
                if (Long.bitCount(++issuer.loopsRefused) == 1) {
                    log.warn(
                            "A setParent command of {} was skipped ({} so far): {}",
                            issuer.name,
                            issuer.loopsRefused,
                            Storage.ownAncestor(child, parent).getMessage());
                }
            } else {
                world.setParent(child, parent);
            }
        }
    }

    private void removeParent(int at, int end, SystemCommands issuer) {
        for (; at < end; at++) {
            issuer.note(world.removeParent(Entity.of(buffer.words[at])));
        }
    }
}
