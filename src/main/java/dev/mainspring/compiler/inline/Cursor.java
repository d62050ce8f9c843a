package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The iterator of a {@code for} statement that becomes counted loops. It never exists at run time. */
public interface Cursor extends Value {
    /**
     * @param rows the loop that each round goes back to
     * @param exhausted where the statement ends
     */
    record Opened(Loop rows, Path exhausted) {}

    /** Starts the loops, with the values that they carry. The graph goes on in the body. */
    Opened open(List<@Nullable Value> values);

    /** Where the rows have run out. */
    void finish();

    /** The current row. */
    Value next();

    /** A hint that makes the next pass use a real iterator here. */
    Object hintIfEscapes();
}
