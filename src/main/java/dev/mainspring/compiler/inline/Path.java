package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Block;
import dev.mainspring.compiler.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path that waits to join others.
 *
 * @param block where its code goes on
 * @param values what it carries; null for a variable that nothing reads any more
 */
public record Path(Block block, Facts facts, List<@Nullable Value> values) {}
