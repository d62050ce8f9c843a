/** Reads users' class files, and answers questions about their methods. */
@Internal
@NullMarked
package dev.mainspring.compiler.classfile;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
