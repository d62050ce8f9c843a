package weather;

import dev.mainspring.world.EntityComponent;

/** The wind pushes an entity that has one. */
public record Sail(float area) implements EntityComponent {}
