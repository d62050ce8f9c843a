/** The world itself, assembled from storage, commands, queries and snapshots. */
@Internal
@NullMarked
package dev.mainspring.world.runtime;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
