package dev.mainspring.schedule;

import dev.mainspring.world.EntityComponent;

/**
 * Despawns its entity, with its descendants, when a {@link State} leaves a constant, after the {@code onExit} systems.
 *
 * @param state the constant, as {@code Screen.MENU} or {@code MENU}
 */
public record DespawnOnExit(String state) implements EntityComponent {

    public static DespawnOnExit of(Enum<?> constant) {
        return new DespawnOnExit(States.nameOf(constant));
    }
}
