package dev.mainspring.room;

import dev.mainspring.engine.Engine;
import dev.mainspring.scene.file.AtomicFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a room, and opens it. Get one from {@link Rooms#create}. It is for one thread. */
public final class RoomBuilder {

    private final Rooms rooms;
    final String name;
    final Set<Class<?>> modules = new LinkedHashSet<>();
    final List<Object> arguments = new ArrayList<>();

    @Nullable
    Double frequency;

    @Nullable
    Long seed;

    @Nullable
    Path recording;

    @Nullable
    Path save;

    @Nullable
    Duration saveInterval;

    @Nullable
    Path playback;

    RoomBuilder(Rooms rooms, String name) {
        this.rooms = rooms;
        this.name = Objects.requireNonNull(name, "name");
    }

    /**
     * Adds plain classes, which are built by injection. They get the room's {@code Engine}, {@code World}, states, {@link
     * Room}, beans in engine scope and each other, and share the application's other beans.
     */
    public RoomBuilder modules(Class<?>... classes) {
        modules.addAll(List.of(classes));
        return this;
    }

    /** Adds values that this room's modules can inject by type. In a room that is recorded, they must be plain data. */
    public RoomBuilder with(Object... values) {
        for (Object value : List.of(values)) {
            if (value instanceof Class<?> type) {
                throw new IllegalArgumentException(
                        "with() takes values, not the class %s. Pass a module's class to modules()"
                                .formatted(type.getSimpleName()));
            }
            if (arguments.stream().anyMatch(other -> other.getClass() == value.getClass())) {
                throw new IllegalArgumentException(
                        "The room has two values of type %s, so injection could not choose. Put them into one record"
                                .formatted(value.getClass().getSimpleName()));
            }
            arguments.add(value);
        }
        return this;
    }

    /** Ticks a second. The default is {@code mainspring.clock.frequency}. */
    public RoomBuilder frequency(double hertz) {
        if (!(hertz > 0 && hertz <= 1e6)) {
            throw new IllegalArgumentException("A room's frequency must be above 0 and at most 1000000, not " + hertz);
        }
        frequency = hertz;
        return this;
    }

    /** The default follows from {@code mainspring.seed} and the room's name. If that property is unset, it is random. */
    public RoomBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Records the room. The file must not exist, unless {@code mainspring.replay.overwrite} is set. */
    public RoomBuilder recordTo(Path file) {
        recording = Objects.requireNonNull(file, "file");
        return this;
    }

    /**
     * Resumes from the file if it exists. Saves to it at an orderly end, and every {@code
     * mainspring.saves.autosave-interval} of simulated time.
     */
    public RoomBuilder persistTo(Path file) {
        save = Objects.requireNonNull(file, "file");
        return this;
    }

    /** The same, with an interval of its own. A crash loses what has happened since the last save. */
    public RoomBuilder persistTo(Path file, Duration interval) {
        if (interval.toMillis() <= 0) {
            throw new IllegalArgumentException("The time between a room's saves must be 1 ms or more, not " + interval);
        }
        saveInterval = interval;
        return persistTo(file);
    }

    /**
     * Plays a room's recording as fast as it goes. The recording gives the seed, the frequency, the values and the name in
     * {@link Room}. The room exits with 0 if it has played to the end and every checksum was equal, and otherwise with 1.
     */
    public RoomBuilder replay(Path file) {
        playback = Objects.requireNonNull(file, "file");
        return this;
    }

    /**
     * Builds the modules, runs their start-up on the calling thread, and starts the room's clock. The room stays open
     * until {@link Engine#exit} or {@link Engine#close} is called, or one of its systems throws.
     *
     * @throws RoomRefusedException if the name is taken, the limit is reached, or the application is shutting down
     */
    public Engine open() {
        if (playback != null && (save != null || seed != null || frequency != null || !arguments.isEmpty())) {
            throw new IllegalArgumentException(
                    "A recording holds the values, the seed, the frequency and the save that its room began with. Leave with(), seed(), frequency() and persistTo() out of a replay");
        }
        if (save != null && recording != null && AtomicFile.target(save).equals(AtomicFile.target(recording))) {
            throw new IllegalArgumentException(
                    "recordTo and persistTo both name " + save + ". Give each a file of its own");
        }
        return rooms.open(this);
    }
}
