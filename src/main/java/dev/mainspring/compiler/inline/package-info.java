/** Copies a method's code into a graph, with its calls inlined and its records taken apart into registers. */
@Internal
@NullMarked
package dev.mainspring.compiler.inline;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
