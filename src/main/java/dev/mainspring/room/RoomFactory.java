package dev.mainspring.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mainspring.annotation.Internal;
import dev.mainspring.annotation.Phase;
import dev.mainspring.clock.ClockPool;
import dev.mainspring.engine.EngineFactory;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.engine.EngineSettings;
import dev.mainspring.replay.FileSettings;
import dev.mainspring.replay.RoomStart;
import dev.mainspring.scene.Serialiser;
import dev.mainspring.system.Workers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.function.SingletonSupplier;

/** Gives the {@link EngineFactory} a room's settings and beans. Any thread may use it. */
@Internal
public final class RoomFactory {

    /**
     * What a room has unless its builder says otherwise.
     *
     * @param seed the application's, if a property sets it
     */
    public record Defaults(double frequency, @Nullable Long seed) {}

    private final EngineFactory engines;
    private final ClockPool pool;
    private final Defaults defaults;
    private final ConfigurableApplicationContext application;
    private final SingletonSupplier<ScopedBeans> scope;
    private final SingletonSupplier<Optional<RoomFiles>> files;
    private final Map<RoomDefinitions.Key, RoomDefinitions> definitions = new ConcurrentHashMap<>();

    /** Rooms fill the cores between them, and a parallel system that hung would keep the application's workers. */
    private final Workers alone = new Workers(1);

    public RoomFactory(
            EngineFactory engines, ClockPool pool, Defaults defaults, ConfigurableApplicationContext application) {
        this.engines = engines;
        this.pool = pool;
        this.defaults = defaults;
        this.application = application;
        scope = SingletonSupplier.of(() -> new ScopedBeans((DefaultListableBeanFactory) application.getBeanFactory()));
        files = SingletonSupplier.of(() -> Optional.ofNullable(
                        application.getBeanProvider(FileSettings.class).getIfAvailable())
                .map(own -> new RoomFiles(own, application.getBean(Serialiser.class))));
    }

    /**
     * A wired engine that has not started.
     *
     * @param atEnd runs when the room has ended and its beans are destroyed, but not if this throws
     */
    EngineRuntime build(RoomBuilder room, Runnable atEnd) {
        RoomFiles roomFiles = files.obtain().orElse(null);
        if (roomFiles == null && (room.save != null || room.recording != null || room.playback != null)) {
            throw new IllegalStateException(
                    "A room's saves and recordings need FilesAutoConfiguration. Do not exclude it");
        }
        // A recording's values can be read only once the modules' types are known
        Set<Class<?>> types = definitionsOf(room, List.of()).modules;
        RoomStart start = roomFiles != null && room.playback != null
                ? roomFiles.recordedStart(room.playback, types)
                : new RoomStart(
                        room.name,
                        room.seed != null ? room.seed : seedOf(room.name),
                        Objects.requireNonNullElse(room.frequency, defaults.frequency),
                        List.copyOf(room.arguments));
        RoomBeans beans = new RoomBeans(application, scope.obtain(), definitionsOf(room, start.arguments()));
        if (roomFiles != null) {
            roomFiles.addTo(beans, room, types, start);
        }
        EngineRuntime engine =
                engines.create(new EngineSettings(room.name, start.frequency(), start.seed(), 0), alone, pool);
        try {
            beans.replace(EngineRuntime.class, engine);
            beans.registerSingleton("mainspringRoom", new Room(start.name()));
            start.arguments().forEach(beans::addArgument);

            // A room draws nothing, so a plug-in's RENDER systems, which take a Canvas, are left out
            engines.wire(
                    engine,
                    beans,
                    beans.instantiate(),
                    system -> system.settings().value() != Phase.RENDER
                            || room.modules.contains(system.module().type()));
        } catch (RuntimeException | Error e) {
            // A constructor may have submitted work, whose future must not stay pending
            engine.close();
            beans.destroySingletons();
            throw e;
        }
        engine.lifetime().atEnd(() -> {
            try {
                beans.destroySingletons();
            } finally {
                atEnd.run();
            }
        });
        return engine;
    }

    private RoomDefinitions definitionsOf(RoomBuilder room, List<Object> arguments) {
        RoomDefinitions.Key key = new RoomDefinitions.Key(
                List.copyOf(room.modules),
                arguments.stream().<Class<?>>map(Object::getClass).toList());
        return definitions.computeIfAbsent(key, unknown -> new RoomDefinitions(scope.obtain(), key));
    }

    private long seedOf(String room) {
        UUID bits = defaults.seed == null
                ? UUID.randomUUID()
                : UUID.nameUUIDFromBytes((defaults.seed + "/" + room).getBytes(UTF_8));
        return bits.getMostSignificantBits() ^ bits.getLeastSignificantBits();
    }
}
