/**
 * The game that the executable jar runs: a hawk in a flock of starlings. It uses the public API alone. Read
 * {@code Flock} first.
 */
@NullMarked
package dev.mainspring.demo;

import org.jspecify.annotations.NullMarked;
