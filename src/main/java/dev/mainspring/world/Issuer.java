package dev.mainspring.world;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.CommandBuffer.Verb;
import java.util.Objects;

/** One system as a source of commands. */
@Internal
public final class Issuer {

    private static final Object[] NOTHING = {};

    private final ArchetypeWorld world;
    private final int id;
    final String name;
    int writer;
    long skipped;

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

        final void add(Verb verb, long entity, Object[] operands) {
            buffer().add(verb, id, entity, operands, 0, operands.length);
        }

        public void despawn(Entity entity) {
            add(Verb.DESPAWN, entity.id(), NOTHING);
        }

        public void insert(Entity entity, EntityComponent... components) {
            add(Verb.INSERT, entity.id(), ArchetypeWorld.present(components));
        }

        public void remove(Entity entity, Class<? extends EntityComponent> type) {
            add(Verb.REMOVE, entity.id(), new Object[] {Objects.requireNonNull(type, "type")});
        }

        public void setParent(Entity child, Entity parent) {
            add(Verb.SET_PARENT, child.id(), new Object[] {Objects.requireNonNull(parent, "parent")});
        }

        public void removeParent(Entity child) {
            add(Verb.REMOVE_PARENT, child.id(), NOTHING);
        }
    }

    private final class Serial extends Verbs implements Commands {

        @Override
        CommandBuffer buffer() {
            world.guard.write();
            world.guard.unsettled = true;
            return world.commands.buffer;
        }

        @Override
        public Entity spawn(EntityComponent... components) {
            Object[] operands = ArchetypeWorld.present(components);
            CommandBuffer buffer = buffer();
            long entity = world.slots.reserve(buffer.size);
            buffer.add(Verb.SPAWN, id, entity, operands, 0, operands.length);
            return new Entity(entity);
        }

        @Override
        public boolean isDespawning(Entity entity) {
            world.guard.read();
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
            add(Verb.SPAWN, Entity.NONE.id(), ArchetypeWorld.present(components));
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
