/**
 * What is heard, as plain data: the sounds that were asked for and how each should play now. It works with no device.
 */
@NullMarked
package dev.mainspring.audio;

import org.jspecify.annotations.NullMarked;
