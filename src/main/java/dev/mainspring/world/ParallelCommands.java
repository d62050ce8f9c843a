package dev.mainspring.world;

/**
 * {@link Commands} for a {@code parallel} system. They merge in system order, then row order, whatever the number of
 * workers. An entity gets its id only then, which is why {@code spawn} returns nothing.
 */
public interface ParallelCommands {

    void spawn(EntityComponent... components);

    void despawn(Entity entity);

    void insert(Entity entity, EntityComponent... components);

    void remove(Entity entity, Class<? extends EntityComponent> type);

    void setParent(Entity child, Entity parent);

    void removeParent(Entity child);
}
