/** The order in which systems run: phases, startup trees, states, and which neighbours may overlap. */
@NullMarked
package dev.mainspring.schedule;

import org.jspecify.annotations.NullMarked;
