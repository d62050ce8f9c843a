/** Copies and checksums of a whole world. */
@Internal
@NullMarked
package dev.mainspring.world.snapshot;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
