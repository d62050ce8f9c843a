/** One engine: a tick from the inbox to the listeners, the door for other threads, and start and shutdown. */
@NullMarked
package dev.mainspring.engine;

import org.jspecify.annotations.NullMarked;
