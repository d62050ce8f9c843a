/**
 * Scenes, which people write, and saves, which hold a whole world. Both, and recordings too, name types and fields
 * through the one {@link dev.mainspring.scene.Serialiser}.
 */
@NullMarked
package dev.mainspring.scene;

import org.jspecify.annotations.NullMarked;
