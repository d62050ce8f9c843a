/** Colliders, rigid bodies, characters, joints, and queries about what is where. */
@NullMarked
package dev.mainspring.physics;

import org.jspecify.annotations.NullMarked;
