/** Reads and writes saves, and decides when: at the end of a tick, at an interval and at the exit. */
@Internal
@NullMarked
package dev.mainspring.scene.save;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
