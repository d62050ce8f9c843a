package dev.mainspring.compiler.rows;

import dev.mainspring.world.query.Plan;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a register that holds a query of the system's own world.
 *
 * @param source by what {@link WorldModel#query} finds it anywhere in the method; null if it was asked for on the way
 */
record KnownQuery(Plan plan, @Nullable Object source) {}
