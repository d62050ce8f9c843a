/**
 * Recordings: the seed and everything that reached an engine from outside, with checksums that show whether a playback
 * is the same run.
 */
@NullMarked
package dev.mainspring.replay;

import org.jspecify.annotations.NullMarked;
