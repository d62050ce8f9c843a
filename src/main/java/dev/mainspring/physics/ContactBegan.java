package dev.mainspring.physics;

import dev.mainspring.world.Entity;

/**
 * Two colliders have begun to touch, or one has begun to overlap a sensor. Exactly one {@link ContactEnded} follows,
 * with the same {@code a} and {@code b}.
 */
public record ContactBegan(Entity a, Entity b) implements ContactMessage {}
