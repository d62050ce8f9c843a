package dev.mainspring.world;

/**
 * Marks a record as a component. The world keeps its fields in columns and builds the record again on each read, so a
 * component has no identity. One with no fields is a tag.
 */
public interface EntityComponent {}
