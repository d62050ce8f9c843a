/**
 * Entities, their components in columns by archetype, and the loops that visit them. Nothing here knows Spring.
 */
@NullMarked
package dev.mainspring.world;

import org.jspecify.annotations.NullMarked;
