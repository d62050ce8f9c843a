/**
 * Entities, their components in columns by archetype, and the loops that visit them. Nothing here knows Spring.
 * {@link dev.mainspring.world.Linker} explains how records on top become arrays underneath.
 */
@NullMarked
package dev.mainspring.world;

import org.jspecify.annotations.NullMarked;
