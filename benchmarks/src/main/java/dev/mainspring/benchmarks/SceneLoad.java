package dev.mainspring.benchmarks;

import dev.mainspring.scene.Scenes;
import dev.mainspring.world.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.springframework.core.io.FileSystemResource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Spawns a scene of entities with two components, beside Jackson's parse of the same file into a tree. */
@State(Scope.Thread)
public class SceneLoad {

    @Param({"yaml", "json"})
    String format;

    @Param("100000")
    int per;

    private App app;
    private Scenes scenes;
    private Snapshot empty;
    private Path file;
    private ObjectMapper mapper;

    @Setup
    public void start() throws IOException {
        app = App.of();
        scenes = app.context().getBean(Scenes.class);
        empty = app.world().snapshot();
        Random random = new Random(1);
        for (int i = 0; i < per; i++) {
            app.world()
                    .spawn(
                            new Components.Position(random.nextFloat(1000), random.nextFloat(1000)),
                            new Components.Velocity(random.nextInt(9), 2));
        }
        file = Files.createTempFile("mainspring-benchmark", "." + format);
        scenes.export(file);
        LoadSettings large =
                LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
        mapper = format.equals("json")
                ? new JsonMapper()
                : new YAMLMapper(YAMLFactory.builder().loadSettings(large).build());
    }

    @TearDown
    public void stop() throws IOException {
        app.close();
        Files.delete(file);
    }

    @Benchmark
    public void mainspring() {
        app.world().restore(empty);
        scenes.spawn(new FileSystemResource(file));
        App.check(app.world().count() == per, "spawning");
    }

    @Benchmark
    public JsonNode jackson() {
        JsonNode tree = mapper.readTree(file);
        App.check(tree.get("entities").size() == per, "parsing");
        return tree;
    }
}
