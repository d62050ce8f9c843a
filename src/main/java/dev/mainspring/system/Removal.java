package dev.mainspring.system;

import dev.mainspring.annotation.Internal;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;

/** The notice behind {@code RemovedComponents}: an entity, and the component that it had. */
@Internal
public record Removal(Entity entity, EntityComponent component) {}
