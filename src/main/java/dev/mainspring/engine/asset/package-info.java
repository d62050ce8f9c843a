/** Finds and reads the files of images, fonts and sounds. */
@Internal
@NullMarked
package dev.mainspring.engine.asset;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
