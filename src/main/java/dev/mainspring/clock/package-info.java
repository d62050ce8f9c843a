/** Pacing and background jobs. A clock drives a callback, and knows nothing of systems or the world. */
@NullMarked
package dev.mainspring.clock;

import org.jspecify.annotations.NullMarked;
