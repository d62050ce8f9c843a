package dev.mainspring.world.command;

import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.storage.Bundle;
import dev.mainspring.world.storage.Bundles;
import dev.mainspring.world.storage.Storage;
import java.util.Objects;

/**
 * Writes one system's commands into a buffer. A component is checked at the call, so a refused command leaves no trace.
 * Compiled code calls {@link #append} and writes the fields itself.
 */
public abstract class CommandWriter {
    public final CommandBuffer buffer;
    private final Bundles bundles;
    private final int issuer;
    private Bundle last;

    CommandWriter(CommandBuffer buffer, Bundles bundles, int issuer) {
        this.buffer = buffer;
        this.bundles = bundles;
        this.issuer = issuer;
        last = bundles.empty;
    }

    /** Throws unless this thread may add a command now. */
    abstract void requireAccess();

    /** The id of an entity whose spawn has just been appended; that of {@link Entity#NONE} if it gets one later. */
    public abstract long reserve();

    /** Adds a command, and returns the index of its first word. The caller writes the words. */
    public final int append(int kind, int width) {
        return buffer.append(issuer, kind, width);
    }

    private int add(Verb verb, Bundle bundle, long entity) {
        requireAccess();
        int at = append(verb.kind(bundle), verb.width(bundle));
        buffer.words[at] = entity;
        return at;
    }

    private Bundle check(EntityComponent[] components) {
        if (!last.fits(components)) {
            last = bundles.of(components);
        }
        last.check(components);
        return last;
    }

    final long addSpawn(EntityComponent[] components) {
        Bundle bundle = check(components);
        bundle.requireSpawnable();
        int at = add(Verb.SPAWN, bundle, Entity.NONE.id());
        buffer.words[at] = reserve();
        bundle.pack(components, buffer.words, buffer.references, at + 1);
        return buffer.words[at];
    }

    public void despawn(Entity entity) {
        int unused = add(Verb.DESPAWN, bundles.empty, entity.id());
    }

    public void insert(Entity entity, EntityComponent... components) {
        Bundle bundle = check(components);
        int at = add(Verb.INSERT, bundle, entity.id());
        bundle.pack(components, buffer.words, buffer.references, at + 1);
    }

    public void remove(Entity entity, Class<? extends EntityComponent> type) {
        int unused = add(Verb.REMOVE, bundles.empty.with(Objects.requireNonNull(type, "type")), entity.id());
    }

    public void setParent(Entity child, Entity parent) {
        link(child.id(), Objects.requireNonNull(parent, "parent").id());
    }

    public final void link(long child, long parent) {
        if (child == parent && child != Entity.NONE.id()) {
            throw Storage.ownAncestor(Entity.of(child), Entity.of(parent));
        }
        int at = add(Verb.SET_PARENT, bundles.empty, child);
        buffer.words[at + 1] = parent;
    }

    public void removeParent(Entity child) {
        int unused = add(Verb.REMOVE_PARENT, bundles.empty, child.id());
    }
}
