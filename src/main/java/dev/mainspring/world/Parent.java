package dev.mainspring.world;

/**
 * Present on every entity that has a parent, for queries and filters: {@code @Without(Parent.class)} gives the roots.
 * Only {@code setParent} and {@code removeParent} write it.
 */
public record Parent(Entity entity) implements EntityComponent {}
