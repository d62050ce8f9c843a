/** Convex shapes: their distances, contact points, ray casts and sweeps, and the indexes that find them. */
@Internal
@NullMarked
package dev.mainspring.physics.geometry;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
