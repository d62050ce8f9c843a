/** What is drawn: sprites, shapes and text, turned into a draw list on the clock thread. It needs no display. */
@NullMarked
package dev.mainspring.graphics;

import org.jspecify.annotations.NullMarked;
