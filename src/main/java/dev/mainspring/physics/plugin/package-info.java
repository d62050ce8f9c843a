/** Joins the physics step to an engine, through the public API alone. */
@Internal
@NullMarked
package dev.mainspring.physics.plugin;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
