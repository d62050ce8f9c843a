package dev.mainspring.room;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.Listeners;
import dev.mainspring.room.RoomRefusedException.Reason;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ConfigurableApplicationContext;

/** Opens further engines in this process, one for each match, say. Any thread may call it, a system's too. */
public final class Rooms {

    private static final Logger log = LoggerFactory.getLogger(Rooms.class);
    private static final int MAX_NAME_LENGTH = 200;

    private final Function<String, EngineRuntime> engines;
    private final int max;
    private final List<RoomObserver> observers = new CopyOnWriteArrayList<>();
    private volatile @Nullable RoomWiring wiring;

    // Under this object's lock. A name is taken before its room is built, and the room is listed once it has started.
    private final Set<String> taken = new HashSet<>();
    private final SortedMap<String, EngineRuntime> open = new TreeMap<>();
    private boolean refusing;

    /**
     * @param engines makes the unwired engine of the room with a name
     */
    @Internal
    public Rooms(Function<String, EngineRuntime> engines, int max) {
        this.engines = engines;
        this.max = max;
    }

    /**
     * Builds the modules, runs their start-up on the calling thread, and starts the room's clock. The room has its own
     * world, copies of the states, and a seed derived from {@code mainspring.seed} and its name. It stays open until
     * {@link Engine#exit} or {@link Engine#close} is called, or one of its systems throws.
     *
     * @param modules plain classes, built by injection. They get the room's {@code Engine}, {@code EngineClock}, {@code
     *     World}, states, {@link Room} and each other, and share the application's other beans
     * @throws RoomRefusedException if the name is taken, the limit is reached, or the application is shutting down
     */
    public Engine open(String name, Class<?>... modules) {
        List<Class<?>> types = List.of(modules);
        RoomWiring builder = wiring;
        if (builder == null) {
            throw new IllegalStateException("A room cannot open while the application's beans are being created. Open"
                    + " it in a STARTUP system or an ApplicationRunner, or later");
        }
        reserve(name);
        EngineRuntime room;
        try {
            room = engines.apply(name);
            build(name, room, builder, types);
        } catch (RuntimeException | Error e) {
            free(name);
            throw e;
        }
        try {
            observers.forEach(observer -> observer.opening(name, room));
            room.start();
            list(name, room);
        } catch (RuntimeException | Error e) {
            room.close();
            throw e;
        }
        room.clock().start();
        return room;
    }

    private void build(String name, EngineRuntime room, RoomWiring builder, List<Class<?>> modules) {
        Runnable destroy;
        try {
            destroy = builder.wire(name, room, modules);
        } catch (RuntimeException | Error e) {
            room.close(); // a constructor may have given it a task, whose future must not stay pending
            throw e;
        }
        room.atEnd(() -> {
            try {
                room.failure().ifPresent(why -> log.warn("The room '{}' has ended alone. {}", name, why.describe()));
                destroy.run();
                observers.forEach(observer -> observer.closed(name, room));
            } finally {
                free(name);
            }
        });
    }

    private synchronized void reserve(String name) {
        if (name.isBlank() || name.length() > MAX_NAME_LENGTH || name.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("A room's name must have 1 to " + MAX_NAME_LENGTH
                    + " characters, not only spaces, and no control character such as a line break");
        }
        if (refusing || taken.contains(name) || taken.size() >= max) {
            throw new RoomRefusedException(
                    name, refusing ? Reason.SHUTTING_DOWN : taken.contains(name) ? Reason.NAME_TAKEN : Reason.FULL);
        }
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

    /** While the application's beans are being created, which is before any room opens. */
    @Internal
    public void observe(RoomObserver observer) {
        observers.add(observer);
    }

    /** Lets rooms open, now that the application's beans exist. */
    @Internal
    public void accept(ConfigurableApplicationContext application, Listeners listeners) {
        wiring = new RoomWiring(application, listeners);
    }

    /** For good. A room that is still starting up is closed and refused too. */
    @Internal
    public synchronized void refuse() {
        refusing = true;
    }
}
