package dev.mainspring.world;

import java.util.List;
import java.util.Optional;

/**
 * All entities and their components. Changes apply at once. Only the thread that runs the systems may call it; other
 * threads go through {@code Engine.submit}. Inside a row loop, whatever adds or removes an entity or a component
 * throws: use {@link Commands} there.
 */
public interface World {

    Entity spawn(EntityComponent... components);

    /** Despawns the entity and its descendants. Throws if it is not alive. */
    void despawn(Entity entity);

    /** Adds or replaces components. Throws if the entity is not alive. */
    void insert(Entity entity, EntityComponent... components);

    /** Removes the component if the entity has it. Throws if the entity is not alive. */
    void remove(Entity entity, Class<? extends EntityComponent> type);

    /** Throws, and says why, if the entity is dead or lacks the component. */
    <C extends EntityComponent> C get(Entity entity, Class<C> type);

    <C extends EntityComponent> Optional<C> find(Entity entity, Class<C> type);

    /** False for a dead entity. */
    boolean has(Entity entity, Class<? extends EntityComponent> type);

    /** All of a live entity's components, ordered by their types' names. */
    List<EntityComponent> components(Entity entity);

    boolean isAlive(Entity entity);

    /** How many entities are alive. */
    int count();

    /** A query whose row is a component, {@link Entity}, or a record of components, {@link Mut}s and an entity. */
    <R> Query<R> query(Class<R> row);

    /** Makes the child the parent's last child, unless it is its child already. Refuses to close a loop. */
    void setParent(Entity child, Entity parent);

    /** Makes the entity a root. */
    void removeParent(Entity child);

    Optional<Entity> parent(Entity child);

    /** The children, in the order in which they were given this parent. */
    List<Entity> children(Entity parent);

    /**
     * A hash of the entities, their hierarchy, and their components' names and values. It is equal across runs and
     * JDKs. It refuses a field that holds anything but plain data, unless that is {@link Transient}.
     */
    long checksum();

    /** Copies the whole state of the simulation. A module's fields are part of it only if it is {@code Stateful}. */
    Snapshot snapshot();

    /** Returns to a snapshot, which stays usable. Commands that were waiting are dropped. */
    void restore(Snapshot snapshot);
}
