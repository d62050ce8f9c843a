package dev.mainspring.world;

/** Names an entity by a slot and that slot's generation, so a stale one never reaches a newer entity. */
public record Entity(long id) implements Comparable<Entity> {

    /** Never alive in any world. */
    public static final Entity NONE = new Entity(0);

    /** The entity with this {@link #id()}. Any number is accepted; one that no world gave out is not alive. */
    public static Entity of(long id) {
        return new Entity(id);
    }

    /** The slot, which a later entity may reuse. */
    public int index() {
        return (int) id;
    }

    /** Which of the slot's entities this is, from 1. */
    public int generation() {
        return (int) (id >>> 32);
    }

    @Override
    public int compareTo(Entity other) {
        return Long.compare(id, other.id);
    }

    @Override
    public String toString() {
        return "Entity(" + index() + "v" + generation() + ")";
    }
}
