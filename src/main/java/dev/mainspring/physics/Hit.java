package dev.mainspring.physics;

import dev.mainspring.math.Vec2;
import dev.mainspring.world.Entity;

/**
 * Where a ray or a moving shape first met a collider.
 *
 * @param point on the collider's surface, in the world
 * @param normal points out of the collider, and has length 1
 * @param fraction how much of the way was free, from 0 to 1
 */
public record Hit(Entity entity, Vec2 point, Vec2 normal, float fraction) {}
