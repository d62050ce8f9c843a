package dev.mainspring.room;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.RoomRefusedException.Reason;
import dev.mainspring.scene.file.AtomicFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Opens further engines in this process, one for each match, say. Any thread may call it, a system's too. */
public final class Rooms {

    private static final int MAX_NAME_LENGTH = 200;

    private final RoomFactory factory;
    private final int max;
    private volatile boolean accepting;

    // Under this object's lock. A name is taken before its room is built, and the room is listed once it has started.
    private final Set<String> taken = new HashSet<>();
    private final SortedMap<String, EngineRuntime> open = new TreeMap<>();
    private final Map<Path, String> writers = new HashMap<>();
    private boolean refusing;

    @Internal
    public Rooms(RoomFactory factory, int max) {
        this.factory = factory;
        this.max = max;
    }

    /** Begins to describe a room. Nothing happens until {@link RoomBuilder#open}. */
    public RoomBuilder create(String name) {
        return new RoomBuilder(this, name);
    }

    /**
     * The short form of {@code create(name).modules(modules).open()}.
     *
     * @throws RoomRefusedException if the name is taken, the limit is reached, or the application is shutting down
     */
    public Engine open(String name, Class<?>... modules) {
        return create(name).modules(modules).open();
    }

    Engine open(RoomBuilder wanted) {
        if (!accepting) {
            throw new IllegalStateException("A room cannot open while the application's beans are being created. Open"
                    + " it in a STARTUP system or an ApplicationRunner, or later");
        }
        String name = wanted.name;
        reserve(
                name,
                Stream.of(wanted.save, wanted.recording)
                        .filter(Objects::nonNull)
                        .map(AtomicFile::target)
                        .toList());
        EngineRuntime room;
        try {
            room = factory.build(wanted, () -> free(name));
        } catch (RuntimeException | Error e) {
            free(name);
            throw e;
        }
        try {
            room.lifetime().start();
            list(name, room);
        } catch (RuntimeException | Error e) {
            room.close();
            throw e;
        }
        room.clock().start();
        return room;
    }

    private synchronized void reserve(String name, List<Path> files) {
        if (name.isBlank() || name.length() > MAX_NAME_LENGTH || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("A room's name must have 1 to " + MAX_NAME_LENGTH
                    + " characters, not only spaces, and no control character such as a line break");
        }
        if (refusing || taken.contains(name) || taken.size() >= max) {
            throw new RoomRefusedException(
                    name, refusing ? Reason.SHUTTING_DOWN : taken.contains(name) ? Reason.NAME_TAKEN : Reason.FULL);
        }
        for (Path file : files) {
            if (writers.containsKey(file)) {
                throw new IllegalArgumentException(
                        "The room '%s' is writing to %s, and two rooms would overwrite each other. Give '%s' a file of its own"
                                .formatted(writers.get(file), file, name));
            }
        }
        files.forEach(file -> writers.put(file, name));
        taken.add(name);
    }

    private synchronized void list(String name, EngineRuntime room) {
        if (refusing) {
            throw new RoomRefusedException(name, Reason.SHUTTING_DOWN);
        }
        // One that is ending already may have freed its name.
        if (!room.isEnding()) {
            open.put(name, room);
        }
    }

    private synchronized void free(String name) {
        open.remove(name);
        taken.remove(name);
        writers.values().removeIf(name::equals);
    }

    public synchronized Optional<Engine> find(String name) {
        return Optional.ofNullable(open.get(name));
    }

    /** The names of the open rooms, sorted. */
    public synchronized List<String> names() {
        return List.copyOf(open.keySet());
    }

    public synchronized int count() {
        return open.size();
    }

    /** How many rooms may be open at once. */
    public int max() {
        return max;
    }

    /** Whether the application has begun to shut down, so that no room opens any more. */
    public synchronized boolean isDraining() {
        return refusing;
    }

    /** The open rooms at this moment, by name. */
    @Internal
    public synchronized SortedMap<String, EngineRuntime> engines() {
        return Collections.unmodifiableSortedMap(new TreeMap<>(open));
    }

    /** Lets rooms open, now that the application's beans exist. */
    @Internal
    public void accept() {
        accepting = true;
    }

    /** For good. A room that is still starting up is closed and refused too. */
    @Internal
    public synchronized void refuse() {
        refusing = true;
    }
}
