package dev.mainspring.scene;

import dev.mainspring.annotation.Internal;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.scene.file.AtomicFile;
import dev.mainspring.scene.file.Interrupts;
import dev.mainspring.scene.save.SaveQueue;
import dev.mainspring.scene.text.SceneReader;
import dev.mainspring.scene.text.SceneWriter;
import dev.mainspring.world.Entity;
import dev.mainspring.world.runtime.ArchetypeWorld;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.InputStreamResource;
import org.springframework.core.io.Resource;
import org.springframework.util.StreamUtils;

/** Spawns and exports scenes: YAML or JSON files of entities. For the thread that owns the world. */
public final class Scenes {
    private final Serialiser serialiser;
    private final EngineRuntime engine;
    private final ArchetypeWorld world;

    @Internal
    public Scenes(Serialiser serialiser, EngineRuntime engine) {
        this.serialiser = serialiser;
        this.engine = engine;
        world = engine.context().world();
    }

    /**
     * Adds a scene's entities to the world, at once and as often as it is called. A file named {@code *.json} is JSON,
     * and any other is YAML.
     *
     * @return all of them in the order of the file, so a parent comes before its {@code children}
     * @throws BadFileException if the scene has a mistake, and then nothing is spawned
     */
    public List<Entity> spawn(Resource scene) {
        world.guard().write();
        return Interrupts.suspended(() -> SceneReader.read(
                        serialiser, engine, scene, describe(scene), SceneReader.isJson(scene.getFilename())))
                .spawn();
    }

    /** A resource as errors name it. */
    @Internal
    public static String describe(Resource resource) {
        if (resource instanceof ClassPathResource bundled) {
            return "classpath:" + bundled.getPath();
        }
        return resource instanceof FileSystemResource file ? file.getPath() : resource.getDescription();
    }

    /** Writes every entity as a scene. It replaces the file atomically, and refuses after a system has failed. */
    public void export(Path file) {
        export(
                file,
                world.query(Entity.class).stream()
                        .sorted(Comparator.comparingInt(Entity::index))
                        .toList());
    }

    /** Writes these entities and their descendants. A field that refers to any other is dead when it is spawned. */
    public void export(Path file, Collection<Entity> entities) {
        SaveQueue.requireHealthy(engine, file);
        boolean isJson = SceneReader.isJson(file.toString());
        AtomicFile.write(file, channel -> {
            new SceneWriter(serialiser, world, entities).write(Channels.newOutputStream(channel), isJson);
            Resource draft =
                    new InputStreamResource(StreamUtils.nonClosing(Channels.newInputStream(channel.position(0))));
            String name = file + " was not written, since it would not load";
            SceneReader.requireSize(channel.size(), name);
            SceneReader.read(serialiser, engine, draft, name, isJson);
        });
    }
}
