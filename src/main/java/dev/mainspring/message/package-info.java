/** Messages between systems. Each reader has a queue of its own, which the bus fills by the message's type. */
@NullMarked
package dev.mainspring.message;

import org.jspecify.annotations.NullMarked;
