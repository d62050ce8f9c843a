/** Tables of columns, the slots that locate entities in them, and the edits that move rows. */
@Internal
@NullMarked
package dev.mainspring.world.storage;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
