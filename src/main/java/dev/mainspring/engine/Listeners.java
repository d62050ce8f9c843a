package dev.mainspring.engine;

import dev.mainspring.annotation.Internal;
import java.util.List;
import java.util.function.Consumer;

/** Whoever, outside the engine, hears its messages and ticks. */
@Internal
public interface Listeners {

    /** Those that name this type, in their order. */
    List<Consumer<Object>> of(Class<?> type);
}
