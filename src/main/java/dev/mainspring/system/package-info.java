/**
 * Finds {@code @System} methods, binds their parameters, and calls and times them. The order in which they run is the
 * business of the {@code schedule} package.
 */
@NullMarked
package dev.mainspring.system;

import org.jspecify.annotations.NullMarked;
