package dev.mainspring.world.command;

import dev.mainspring.world.storage.Capacity;
import dev.mainspring.world.storage.Hierarchy;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import java.util.Arrays;

/** The entities that waiting commands will despawn. It reads the commands only when someone asks. */
final class Despawns {
    private final CommandBuffer buffer;

    /** For each slot, the generation that a command despawns, or 0. */
    private int[] generations = {};

    /** The slots that are set. */
    private int[] listed = {};

    private int count;

    // How far the commands have been read.
    private int run;
    private int word;

    Despawns(CommandBuffer buffer) {
        this.buffer = buffer;
    }

    /** Whether a command despawns the entity or one of its ancestors. */
    boolean include(long entity, Storage world) {
        read(world.slots);
        long slot = world.slots.find(entity);
        if (count == 0 || !(Slots.isAlive(slot) || Slots.isReserved(slot))) {
            return false;
        }
        for (int at = (int) entity; at != Hierarchy.NONE; at = world.hierarchy.parent(at)) {
            if (at < generations.length && generations[at] == (int) (world.slots.id(at) >>> 32)) {
                return true;
            }
        }
        return false;
    }

    private void read(Slots slots) {
        for (; run < buffer.runs; run++) {
            word = Math.max(word, buffer.start(run));
            for (; buffer.verb(run) == Verb.DESPAWN && word < buffer.end(run); word++) {
                long slot = slots.find(buffer.words[word]);
                if (Slots.isAlive(slot) || Slots.isReserved(slot)) {
                    add(buffer.words[word]);
                }
            }
        }
        run = Math.max(0, run - 1); // the last run may still grow
    }

    private void add(long entity) {
        int index = (int) entity;
        generations = index < generations.length ? generations : Arrays.copyOf(generations, Capacity.grown(index));
        listed = count < listed.length ? listed : Arrays.copyOf(listed, Capacity.grown(count));
        generations[index] = (int) (entity >>> 32);
        listed[count++] = index;
    }

    /** After commands have applied or were dropped. */
    void forget() {
        while (count > 0) {
            generations[listed[--count]] = 0;
        }
        run = 0;
        word = 0;
    }

    void trim() {
        forget();
        generations = new int[0];
        listed = generations;
    }
}
