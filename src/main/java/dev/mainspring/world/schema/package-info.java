/** What a record consists of, and what a system or a query asks of each row. */
@Internal
@NullMarked
package dev.mainspring.world.schema;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
