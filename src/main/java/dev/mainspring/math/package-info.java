/** Vectors, rectangles, angles and easing. Every result is the same on every JDK and processor. */
@NullMarked
package dev.mainspring.math;

import org.jspecify.annotations.NullMarked;
