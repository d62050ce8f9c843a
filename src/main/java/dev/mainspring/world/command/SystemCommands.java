package dev.mainspring.world.command;

import dev.mainspring.world.Commands;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.ParallelCommands;
import dev.mainspring.world.command.CommandBuffer.Verb;
import dev.mainspring.world.storage.Edits;
import dev.mainspring.world.storage.Guard;
import dev.mainspring.world.storage.Storage;
import dev.mainspring.world.storage.Watch;
import java.util.Objects;

/** One system as a source of commands. */
public final class SystemCommands {

    private final Storage world;
    private final CommandQueue queue;
    private final int id;
    final String name;
    int writer;
    private long skipped;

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

    /** How many of its commands were aimed at a dead entity. */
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

    /** The verbs that both kinds of commands have. */
    abstract class Verbs {

        abstract CommandBuffer buffer();

        public void despawn(Entity entity) {
            buffer().add(Verb.DESPAWN, id, entity.id());
        }

        public void insert(Entity entity, EntityComponent... components) {
            if (components.length == 1) {
                add(Verb.INSERT, entity.id(), Edits.present(components[0]));
            } else {
                addAll(Verb.INSERT, entity.id(), Edits.present(components));
            }
        }

        public void remove(Entity entity, Class<? extends EntityComponent> type) {
            long target = entity.id();
            CommandBuffer buffer = buffer();
            buffer.share(Objects.requireNonNull(type, "type"));
            buffer.add(Verb.REMOVE, id, target);
        }

        public void setParent(Entity child, Entity parent) {
            add(Verb.SET_PARENT, child.id(), Objects.requireNonNull(parent, "parent"));
        }

        public void removeParent(Entity child) {
            buffer().add(Verb.REMOVE_PARENT, id, child.id());
        }

        private void add(Verb verb, long entity, Object value) {
            CommandBuffer buffer = buffer();
            buffer.give(value);
            buffer.add(verb, id, entity);
        }

        final void addAll(Verb verb, long entity, Object[] values) {
            CommandBuffer buffer = buffer();
            buffer.give(values, 0, values.length);
            buffer.add(verb, id, entity);
        }
    }

    private final class Serial extends Verbs implements Commands {
        private final Guard guard = world.guard;
        private final CommandBuffer shared = queue.buffer;

        @Override
        CommandBuffer buffer() {
            guard.defer();
            return shared;
        }

        @Override
        public Entity spawn(EntityComponent... components) {
            Object[] values = Edits.present(components);
            CommandBuffer buffer = buffer();
            long entity = world.slots.reserve(buffer.size);
            buffer.give(values, 0, values.length);
            buffer.add(Verb.SPAWN, id, entity);
            return new Entity(entity);
        }

        @Override
        public boolean isDespawning(Entity entity) {
            guard.read();
            return queue.isDespawning(entity);
        }
    }

    /** The commands of one part of a parallel system's rows. */
    public final class Parallel extends Verbs implements ParallelCommands {

        private final CommandBuffer own = new CommandBuffer();

        @Override
        CommandBuffer buffer() {
            return own;
        }

        @Override
        public void spawn(EntityComponent... components) {
            addAll(Verb.SPAWN, Entity.NONE.id(), Edits.present(components));
        }

        /** On the owner's thread, once the workers are done: hands the commands on, or drops them. */
        public void merge(boolean keep) {
            if (keep) {
                queue.buffer.take(own);
            }
            own.truncate(0);
            world.guard.unsettled = true;
        }
    }
}
