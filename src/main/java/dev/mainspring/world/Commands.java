package dev.mainspring.world;

/**
 * Changes to the world that wait. They apply in order when the system returns or, if a row loop or a tree's depth is
 * open around it, when that ends. One aimed at a dead entity is skipped, and counted against its system.
 */
public interface Commands {

    /** Returns the entity at once. Later commands may aim at it, and it is alive once the commands apply. */
    Entity spawn(EntityComponent... components);

    /** Despawns the entity and its descendants. */
    void despawn(Entity entity);

    /** Adds or replaces components. */
    void insert(Entity entity, EntityComponent... components);

    void remove(Entity entity, Class<? extends EntityComponent> type);

    void setParent(Entity child, Entity parent);

    void removeParent(Entity child);

    /** Whether a waiting command despawns this entity or one of its ancestors. */
    boolean isDespawning(Entity entity);
}
