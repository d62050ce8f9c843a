package dev.mainspring.support;

import dev.mainspring.world.EntityComponent;

/** Components for tests. */
public final class Parts {

    public record Position(float x, float y) implements EntityComponent {}

    public record Health(int points) implements EntityComponent {}

    public record Name(String text) implements EntityComponent {}

    public record Frozen() implements EntityComponent {}

    private Parts() {}
}
