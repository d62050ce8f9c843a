/** All bytecode work. The world reaches it through {@link dev.mainspring.world.query.CodeGenerator}. */
@Internal
@NullMarked
package dev.mainspring.compiler;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
