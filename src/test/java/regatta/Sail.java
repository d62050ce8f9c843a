package regatta;

import dev.mainspring.world.EntityComponent;

record Sail(String colour) implements EntityComponent {}
