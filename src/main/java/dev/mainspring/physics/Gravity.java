package dev.mainspring.physics;

import dev.mainspring.world.EntityComponent;

/**
 * Replaces {@code mainspring.physics.gravity} in the world in which an entity has it. At most one entity may have it. It
 * is in metres per second squared.
 */
public record Gravity(float x, float y) implements EntityComponent {

    public static final Gravity NONE = new Gravity(0, 0);

    public Gravity {
        Require.finite("Gravity.x", x);
        Require.finite("Gravity.y", y);
    }
}
