/** Reads and writes scenes, as YAML or JSON. */
@Internal
@NullMarked
package dev.mainspring.scene.text;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
