package dev.mainspring.replay;

import dev.mainspring.annotation.Internal;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Scenes;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.scene.file.Interrupts;
import java.util.List;
import org.springframework.core.io.Resource;

/** What a room begins with, besides its modules. Its recording holds all of it. */
@Internal
public record RoomStart(String name, long seed, double frequency, List<Object> arguments) {

    /** From the head of a recording. Throws a {@link BadFileException} unless it is a room's. */
    public static RoomStart read(Resource recording, Serialiser serialiser) {
        return Interrupts.suspended(() -> {
            try (EntryReader entries = new EntryReader(recording, serialiser)) {
                Entry.OfRoom room = entries.room;
                if (room == null) {
                    throw new BadFileException(
                            Scenes.describe(recording),
                            "it records an application's own engine, not a room. Play it with mainspring.replay.play");
                }
                return new RoomStart(room.name(), entries.header.seed(), entries.header.frequency(), room.arguments());
            }
        });
    }
}
