package dev.mainspring.world;

/** Copied to make many component types. */
record Tag() implements EntityComponent {}
