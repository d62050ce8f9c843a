package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Value;
import java.util.List;

/**
 * What a variable is after branches have joined.
 *
 * @param isNew whether it has registers of its own, which each path writes; otherwise it is the same on all paths
 * @param parts of a new {@link Virtual}, with its presence last
 */
record Joined(String key, Value value, boolean isNew, List<Joined> parts) {}
