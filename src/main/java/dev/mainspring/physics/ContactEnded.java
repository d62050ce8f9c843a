package dev.mainspring.physics;

import dev.mainspring.world.Entity;

/**
 * Two colliders no longer touch. It also comes when one of them was removed, so either entity may be dead.
 */
public record ContactEnded(Entity a, Entity b) implements ContactMessage {}
