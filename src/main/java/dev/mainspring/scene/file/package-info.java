/** What scenes, saves and recordings share on the disk: atomic replacement, and blocks with checksums. */
@Internal
@NullMarked
package dev.mainspring.scene.file;

import dev.mainspring.annotation.Internal;
import org.jspecify.annotations.NullMarked;
