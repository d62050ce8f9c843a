/** Changes to the world that wait, and the rules for when they apply. */
@Internal
@NullMarked
package dev.mainspring.world.command;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
