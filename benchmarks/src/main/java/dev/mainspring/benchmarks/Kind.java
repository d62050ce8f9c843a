package dev.mainspring.benchmarks;

import dev.mainspring.world.EntityComponent;

/** A tag, of which {@link Copies} makes many. */
record Kind() implements EntityComponent {}
