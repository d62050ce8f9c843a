package dev.mainspring.schedule;

import dev.mainspring.world.EntityComponent;

/**
 * Despawns its entity, with its descendants, when a {@link State} leaves a constant, after the {@code onExit} systems.
 *
 * @param state the constant, as {@code Screen.MENU} or {@code MENU}. Letter case and separators do not count,
 *     and aliases do. An unknown constant fails start-up, or else the next change of a state
 */
public record DespawnOnExit(String state) implements EntityComponent {

    public static DespawnOnExit of(Enum<?> constant) {
        return new DespawnOnExit(States.nameOf(constant));
    }
}
