package dev.mainspring.room;

import dev.mainspring.replay.FileSettings;
import dev.mainspring.replay.RoomStart;
import dev.mainspring.scene.Serialiser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.Resource;

/** Gives rooms their file settings. Rooms with the same modules share what is known of their types. */
final class RoomFiles {

    private static final Logger log = LoggerFactory.getLogger(RoomFiles.class);

    private final FileSettings application;
    private final Serialiser applicationTypes;
    private final Map<Set<Class<?>>, Serialiser> byModules = new ConcurrentHashMap<>();
    private final AtomicBoolean warned = new AtomicBoolean();

    RoomFiles(FileSettings application, Serialiser applicationTypes) {
        this.application = application;
        this.applicationTypes = applicationTypes;
    }

    private Serialiser serialiser(Set<Class<?>> modules) {
        return byModules.computeIfAbsent(
                modules, key -> new Serialiser(applicationTypes.codecs().forRoom(key, List.of(Draining.class))));
    }

    RoomStart recordedStart(Path recording, Set<Class<?>> modules) {
        return RoomStart.read(new FileSystemResource(recording), serialiser(modules));
    }

    void addTo(RoomBeans beans, RoomBuilder room, Set<Class<?>> modules, RoomStart start) {
        Resource played = room.playback == null ? null : new FileSystemResource(room.playback);
        FileSettings.Replays replays = application.replays();
        if (replays.record() != null && room.recording == null && played == null && warned.compareAndSet(false, true)) {
            log.warn(
                    "{} records only the application's own engine, and not the room '{}' or any other. To record a room, open it with recordTo",
                    replays.record(),
                    room.name);
        }
        beans.replace(Serialiser.class, serialiser(modules));
        beans.replace(
                FileSettings.class,
                new FileSettings(
                        List.of(),
                        new FileSettings.Saving(
                                null,
                                room.save,
                                Objects.requireNonNullElse(
                                        room.saveInterval, application.saves().interval())),
                        new FileSettings.Replays(
                                room.recording,
                                replays.overwrite(),
                                replays.checksumInterval(),
                                played,
                                replays.verify(),
                                () -> false),
                        start));
    }
}
