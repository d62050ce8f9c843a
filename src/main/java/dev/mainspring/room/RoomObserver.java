package dev.mainspring.room;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;

/** Told of each room's two ends, on any thread. */
@Internal
public interface RoomObserver {

    /** The room is wired, and its start-up is about to run. */
    void opening(String name, EngineRuntime room);

    /** Once for each opening, also if start-up failed: after {@code SHUTDOWN}, and before the name is free again. */
    void closed(String name, EngineRuntime room);
}
