package dev.mainspring.physics;

import dev.mainspring.math.Vec2;
import dev.mainspring.world.Entity;
import java.util.List;
import java.util.Optional;

/**
 * Asks where the colliders are. Take it as a system's parameter, also in a parallel system. It sees the colliders as
 * they were when the system began, in world coordinates. A mask has a bit for each layer to look in.
 *
 * <p>Casts pass through sensors, through one-way colliders except from above, and out of any collider in which they
 * start. So a ray from a character's centre does not hit that character. Overlaps find every kind of collider.
 */
public interface Space {

    /** The first collider on a line. */
    default Optional<Hit> raycast(Vec2 from, Vec2 to) {
        return raycast(from, to, Collider.ALL_LAYERS);
    }

    Optional<Hit> raycast(Vec2 from, Vec2 to, int mask);

    /** The first collider that an unrotated shape would run into on a line. One that it only slides along is no hit. */
    default Optional<Hit> cast(Collider shape, Vec2 from, Vec2 to) {
        return cast(shape, from, to, Collider.ALL_LAYERS);
    }

    default Optional<Hit> cast(Collider shape, Vec2 from, Vec2 to, int mask) {
        return cast(shape, 0, from, to, mask);
    }

    Optional<Hit> cast(Collider shape, float rotation, Vec2 from, Vec2 to, int mask);

    /** The entities whose colliders hold a point, in the order of {@link Entity#index()}. */
    default List<Entity> overlapping(Vec2 point) {
        return overlapping(point, Collider.ALL_LAYERS);
    }

    List<Entity> overlapping(Vec2 point, int mask);

    /** The entities whose colliders touch or overlap an unrotated shape, in the order of {@link Entity#index()}. */
    default List<Entity> overlapping(Collider shape, Vec2 at) {
        return overlapping(shape, at, Collider.ALL_LAYERS);
    }

    default List<Entity> overlapping(Collider shape, Vec2 at, int mask) {
        return overlapping(shape, 0, at, mask);
    }

    List<Entity> overlapping(Collider shape, float rotation, Vec2 at, int mask);
}
