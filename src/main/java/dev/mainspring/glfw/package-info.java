/** The real window: GLFW's events and OpenGL 3.3, on the main thread. It draws finished draw lists and nothing else. */
@NullMarked
package dev.mainspring.glfw;

import org.jspecify.annotations.NullMarked;
