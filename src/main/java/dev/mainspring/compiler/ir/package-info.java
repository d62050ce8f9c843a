/** A method as a graph of blocks over registers, and its way back to bytecode. */
@Internal
@NullMarked
package dev.mainspring.compiler.ir;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
