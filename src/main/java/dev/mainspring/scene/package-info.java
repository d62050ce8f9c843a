/** Scenes, which people write, and saves, which hold a whole world. */
@NullMarked
package dev.mainspring.scene;

import org.jspecify.annotations.NullMarked;
