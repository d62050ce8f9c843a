/** The physics step. It knows entities only by their ids, and knows nothing of the engine. */
@Internal
@NullMarked
package dev.mainspring.physics.dynamics;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
