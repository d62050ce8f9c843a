package dev.mainspring.world.command;

import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.storage.Slots;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Watch;
import java.util.ArrayList;
import java.util.List;

/** One system as a source of commands. */
public final class SystemCommands {

    private final Storage world;
    private final CommandQueue queue;
    private final int id;
    final String name;
    int writer;
    long loopsRefused;
    private long skipped;
    private final List<Parallel> parts = new ArrayList<>();

    public SystemCommands(Storage world, CommandQueue queue, String name) {
        this.world = world;
        this.queue = queue;
        this.name = name;
        id = queue.issuers.size();
        queue.issuers.add(this);
    }

    /** Makes its replacements the watcher's own writes. */
    public void writeAs(Watch watch) {
        writer = watch.writer;
    }

    /** How many of its commands were aimed at a dead entity, or would have made an entity its own ancestor. */
    public long skipped() {
        return skipped;
    }

    void note(boolean applied) {
        if (!applied) {
            skipped++;
        }
    }

    public Commands commands() {
        return new Serial();
    }

    /** Commands for one thread, which reach the world's queue when they are merged. */
    public Parallel parallel() {
        return new Parallel();
    }

    /** Gives back the memory that its parallel buffers have not needed lately. */
    void trim() {
        parts.forEach(part -> part.buffer.trim());
    }

    /** The commands of a system that runs on the world's own thread. */
    public final class Serial extends CommandWriter implements Commands {
        private final Slots slots = world.slots;

        private Serial() {
            super(queue.buffer, world.bundles, id);
        }

        @Override
        void requireAccess() {
            world.guard.defer();
        }

        @Override
        public long reserve() {
            return slots.reserve(buffer.runs - 1);
        }

        @Override
        public Entity spawn(EntityComponent... components) {
            return new Entity(addSpawn(components));
        }

        @Override
        public boolean isDespawning(Entity entity) {
            return despawns(entity.id());
        }

        public boolean despawns(long entity) {
            world.guard.read();
            return queue.isDespawning(entity);
        }
    }

    /** The commands of one part of a parallel system's rows. */
    public final class Parallel extends CommandWriter implements ParallelCommands {
        private Parallel() {
            super(new CommandBuffer(world.bundles), world.bundles, id);
            parts.add(this);
        }

        @Override
        void requireAccess() {}

        @Override
        public long reserve() {
            return Entity.NONE.id();
        }

        @Override
        public void spawn(EntityComponent... components) {
            long unused = addSpawn(components);
        }

        /** On the owner's thread, once the workers are done: hands the commands on, or drops them. */
        public void merge(boolean keep) {
            if (keep) {
                queue.buffer.addAll(buffer);
            }
            buffer.truncate(0);
            world.guard.unsettled = true;
        }
    }
}
