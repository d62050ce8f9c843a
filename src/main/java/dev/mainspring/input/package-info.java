/**
 * What is pressed, as plain data. Raw events arrive as messages through the engine's inbox, so a window, a test and a
 * replay all drive a game the same way.
 */
@NullMarked
package dev.mainspring.input;

import org.jspecify.annotations.NullMarked;
