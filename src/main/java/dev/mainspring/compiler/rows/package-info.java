/** What the compiler knows about the world: rows, Muts, queries and the verbs of Commands and World. */
@Internal
@NullMarked
package dev.mainspring.compiler.rows;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
