package dev.mainspring.physics.plugin;

import dev.mainspring.math.Vec2;

/**
 * The values of the {@code mainspring.physics} properties.
 *
 * @param gravity in metres per second squared
 */
public record PhysicsSettings(float unitsPerMetre, Vec2 gravity, boolean sleep, int subStepRate) {}
