/** Generates the code that builds real records from columns, and calls a method as it is. */
@Internal
@NullMarked
package dev.mainspring.compiler.plain;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
