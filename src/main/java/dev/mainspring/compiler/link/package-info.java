/** Ties a compiled method to the classes that its source named, and keeps its stack traces true. */
@Internal
@NullMarked
package dev.mainspring.compiler.link;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
