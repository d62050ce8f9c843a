/** The tables that match a system or a query, and the loops over their rows. */
@Internal
@NullMarked
package dev.mainspring.world.query;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
