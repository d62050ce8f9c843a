package dev.mainspring.replay;

import dev.mainspring.annotation.Internal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;

/**
 * The files of one engine: from the properties for the application's, and from its builder for a room.
 *
 * @param scenes to spawn before the first start-up system
 * @param room null for the application's engine
 */
@Internal
public record FileSettings(
        List<Resource> scenes,
        Saving saves,
        Replays replays,
        @Nullable RoomStart room) {

    /**
     * @param load replaces the world as the start-up ends
     * @param interval of simulated time between autosaves
     */
    public record Saving(@Nullable Path load, @Nullable Path autosave, Duration interval) {}

    /**
     * @param isWatched whether there is a window, or soon will be. Without one a playback runs unpaced
     */
    public record Replays(
            @Nullable Path record,
            boolean overwrite,
            int checksumInterval,
            @Nullable Resource play,
            boolean verify,
            BooleanSupplier isWatched) {}
}
