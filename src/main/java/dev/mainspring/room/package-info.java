/** Many engines in one process: each room has its own world, states, seed and modules, and shares the other beans. */
@NullMarked
package dev.mainspring.room;

import org.jspecify.annotations.NullMarked;
