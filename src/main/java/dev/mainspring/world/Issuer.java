package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.CommandBuffer.Verb;
import java.util.Objects;

/** One system as a source of commands. */
@Internal
public final class Issuer {

    private final ArchetypeWorld world;
    private final int id;
    final String name;
    int writer;
    private long skipped;

    public Issuer(ArchetypeWorld world, String name) {
        this.world = world;
        this.name = name;
        id = world.commands.issuers.size();
        world.commands.issuers.add(this);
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
    public Lane lane() {
        return new Lane();
    }

    /** The verbs that both kinds of commands have. */
    abstract class Verbs {

        abstract CommandBuffer buffer();

        public void despawn(Entity entity) {
            buffer().add(Verb.DESPAWN, id, entity.id());
        }

        public void insert(Entity entity, EntityComponent... components) {
            if (components.length == 1) {
                add(Verb.INSERT, entity.id(), ArchetypeWorld.present(components[0]));
            } else {
                addAll(Verb.INSERT, entity.id(), ArchetypeWorld.present(components));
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
        private final CommandBuffer shared = world.commands.buffer;

        @Override
        CommandBuffer buffer() {
            guard.defer();
            return shared;
        }

        @Override
        public Entity spawn(EntityComponent... components) {
            Object[] values = ArchetypeWorld.present(components);
            CommandBuffer buffer = buffer();
            long entity = world.slots.reserve(buffer.size);
            buffer.give(values, 0, values.length);
            buffer.add(Verb.SPAWN, id, entity);
            return new Entity(entity);
        }

        @Override
        public boolean isDespawning(Entity entity) {
            guard.read();
            return world.commands.isDespawning(entity);
        }
    }

    /** The commands of one part of a parallel system's rows. */
    public final class Lane extends Verbs implements ParallelCommands {

        private final CommandBuffer own = new CommandBuffer();

        @Override
        CommandBuffer buffer() {
            return own;
        }

        @Override
        public void spawn(EntityComponent... components) {
            addAll(Verb.SPAWN, Entity.NONE.id(), ArchetypeWorld.present(components));
        }

        /** On the owner's thread, once the workers are done: hands the commands on, or drops them. */
        public void merge(boolean keep) {
            if (keep) {
                world.commands.buffer.take(own);
            }
            own.truncate(0);
            world.guard.unsettled = true;
        }
    }
}
