package dev.mainspring.compiler.inline;

import dev.mainspring.compiler.ir.Value;
import org.jspecify.annotations.Nullable;

/** Knows some methods better than their code tells. */
public interface Intrinsics {
    /** Compiles the call and returns its result, or returns null without having added any code. */
    @Nullable
    Value call(Call call);

    /** Whether the call, which is not inlined, can neither change the world nor run a system. */
    boolean isHarmless(Call call);

    /** Before a call that may do either. */
    void beforeOpaqueCall();

    /** After a store into an array, which may be a column that the system has reached through a plug-in. */
    void afterArrayStore();

    /** Before any loop: a chance to load what its body would otherwise load each time. */
    void beforeLoop();
}
