/**
 * The annotations that declare systems. They have a package of their own because importing {@code System} hides
 * {@code java.lang.System}.
 */
@NullMarked
package dev.mainspring.annotation;

import org.jspecify.annotations.NullMarked;
