package dev.mainspring.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.graphics.Color;
import dev.mainspring.graphics.Sprite;
import dev.mainspring.graphics.Texture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.scene.Harbour.Cargo;
import dev.mainspring.scene.Harbour.Follows;
import dev.mainspring.scene.Harbour.Kind;
import dev.mainspring.scene.Harbour.Player;
import dev.mainspring.schedule.DespawnOnExit;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Parent;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.FileSystemResource;

class ScenesTest {
    @TempDir
    Path folder;

    private final TestEngine engine = new TestEngine(Harbour.class);
    private final World world = engine.world();
    private final Scenes scenes = engine.bean(Scenes.class);

    @AfterEach
    void close() {
        engine.close();
    }

    private List<Entity> spawn(String name, byte[] bytes) throws IOException {
        return scenes.spawn(new FileSystemResource(Files.write(folder.resolve(name), bytes)));
    }

    private List<Entity> spawn(String yaml) throws IOException {
        return spawn("level.yaml", yaml.getBytes(StandardCharsets.UTF_8));
    }

    private static String sample(String format) throws IOException {
        return new ClassPathResource("files/harbour-v1." + format).getContentAsString(StandardCharsets.UTF_8);
    }

    private void assertIsTheHarbour(List<Entity> entities) {
        assertThat(entities).hasSize(3);
        Entity ship = entities.get(0);
        assertThat(world.components(ship))
                .containsExactlyInAnyOrder(
                        Transform.at(120, -40.5f),
                        Sprite.of(Texture.of("classpath:ship.png"), 32, 16),
                        new Cargo("no", 1500, Kind.TIMBER, List.of(entities.get(2))),
                        new Player());
        assertThat(world.components(entities.get(1)))
                .containsExactlyInAnyOrder(
                        Transform.at(0, 12),
                        Sprite.of(Color.rgb(0xff8800), 4, 4).withAdditive(true),
                        new Parent(ship));
        assertThat(world.components(entities.get(2)))
                .containsExactlyInAnyOrder(new Follows(ship), new DespawnOnExit("PLAYING"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "json"})
    void eachSpawnOfAStoredSampleRefersToItsOwnEntitiesAlsoInReusedSlots(String format) {
        Stream.generate(world::spawn).limit(4).toList().forEach(world::despawn);
        for (int copy = 0; copy < 3; copy++) {
            assertIsTheHarbour(scenes.spawn(new ClassPathResource("files/harbour-v1." + format)));
        }
    }

    @ParameterizedTest
    @CsvSource({"yaml,UTF-8", "yaml,UTF-16LE", "json,UTF-8", "json,UTF-16BE"})
    void aByteOrderMarkWindowsLineEndsAndLetterCaseChangeNothing(String format, String charset) throws IOException {
        String typed = "\ufeff\n"
                + sample(format)
                        .replace("Cargo", "cargo")
                        .replace("TIMBER", "Timber")
                        .replace("weight", "Weight") + "\n\n";
        assertIsTheHarbour(spawn(
                "LEVEL." + format.toUpperCase(Locale.ROOT),
                typed.replace("\n", "\r\n").getBytes(Charset.forName(charset))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"no", "1.10", "010", "true", "1e3", "2024-01-02", "0x1F", "<<", "12:30"})
    void aStringStaysAsItIsWritten(String text) throws IOException {
        Entity entity = spawn("entities:\n- components:\n    Cargo:\n      label: " + text)
                .get(0);
        assertThat(world.get(entity, Cargo.class).label()).isEqualTo(text);
    }

    @Test
    void aliasesInsideAnchorsExpandAndQuotedTextStaysText() throws IOException {
        List<Entity> entities = spawn("""
                entities:
                  - components: {Cargo: {label: &text "null"}}
                  - &outer {components: {Cargo: {label: *text, weight: 2}}}
                  - &family {children: [*outer, *outer]}
                  - *family
                """);
        assertThat(entities).hasSize(8);
        assertThat(world.get(entities.get(7), Cargo.class)).isEqualTo(new Cargo("null", 2, Kind.FISH, List.of()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2030-01-02T03:04:05Z", "2030-01-02 03:04:05Z", "2030-01-02T04:04:05+0100"})
    void anInstantMayBeWrittenInTheUsualWays(String text) throws IOException {
        Entity entity = spawn("entities:\n- components:\n    Logbook:\n      taken: " + text)
                .get(0);
        assertThat(world.get(entity, Observatory.Logbook.class).taken()).isEqualTo("2030-01-02T03:04:05Z");
    }

    @Test
    void jsonMayHaveCommentsTrailingCommasAndNumbersThatAreNotFinite() throws IOException {
        String json = "{\"entities\": [{\"components\": {\"Transform\": {\"x\": NaN, \"y\": -Infinity,}}}]} // end";
        Entity entity = spawn("a.json", json.getBytes(StandardCharsets.UTF_8)).get(0);
        assertThat(world.components(entity)).containsExactly(Transform.at(Float.NaN, Float.NEGATIVE_INFINITY));
    }

    @Test
    void anchorsAndMergeKeysShareValuesAndOwnEntriesWin() throws IOException {
        List<Entity> entities = spawn("""
                entities:
                  - &first
                    name: first
                    components: &shared
                      Transform: &place {x: &one 1, y: 2}
                      Player: {}
                  - components:
                      Transform: {y: 5, <<: *place, scale-x: *one}
                      <<: *shared
                  - <<: *first
                """);
        assertThat(world.components(entities.get(1))).containsExactlyInAnyOrder(Transform.at(1, 5), new Player());
        assertThat(world.components(entities.get(2))).isEqualTo(world.components(entities.get(0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            components: {Transfrom: {}}             | at 'Transfrom': there is no component 'Transfrom'. Did you mean 'Transform'?
            components: {java.lang.Thread: {}}      | there is no component 'java.lang.Thread'
            components: {Cargo: {wieght: 1}}        | at 'Cargo.wieght': Cargo has no field 'wieght'. Did you mean 'weight'?
            components: {Cargo: {weight: 1.5}}      | at 'Cargo.weight': '1.5' is not a whole number
            components: {Cargo: {weight: 3e9}}      | is not a whole number from
            components: {Cargo: {weight: }}         | at 'Cargo.weight': it has no value
            components: {Cargo: {kind: TIMBRE}}     | Did you mean 'TIMBER'?
            components: {Cargo: {stops: [shp]}}     | at 'Cargo.stops': no entity of this scene is named 'shp'. Did you mean 'ship'?
            components: {Transform: {x: 1, x: 2}}   | 'x' is given twice
            components: {Transform: {x: 1e60}}      | small enough for a float
            components: {Transform: {x: 1e-60}}     | which would hold 0
            components: {Cargo: {kind: }}           | at 'Cargo.kind': it has no value
            components: {Logbook: {id: 1-2-3-4-5}}  | '1-2-3-4-5' is not a valid UUID
            components: {Logbook: {exposure: 5}}    | Write one like PT1M30S
            components: {Transform: [1, 2]}         | expected a mapping of the fields of Transform, but found a list
            components: {Player: , player: }        | 'player' is given twice
            components: {Follows: }                 | expected a value, or {}, but found nothing
            components: {Depth: -1}                 | the constructor of Depth refuses these values: a depth is not negative
            components: {Sprite: {color: }}         | at 'Sprite.color': it has no value
            components: {Sprite: {color: rot}}      | 'rot' is not a colour
            componets: {}                           | Did you mean 'components'?
            name: ship                              | the name 'ship' is taken
            {name: a, parent: a}                    | 'a' would be its own ancestor
            components: *gone                       | no anchor 'gone'
            name: a: b                              | not valid YAML
            """)
    void aMistakeGivesTheFileTheLineAndTheCureAndSpawnsNothing(String entity, String expected) {
        assertThatThrownBy(() -> spawn("entities:\n  - name: ship\n  - " + entity + "\n"))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining("level.yaml, line 3")
                .hasMessageContaining(expected);
        assertThat(world.spawn()).isEqualTo(Entity.of(1L << 32));
    }

    @Test
    void aNewerAnEmptyAMissingAndADoubledSceneAreRefused() {
        assertThatThrownBy(() -> spawn("version: 2\nentities: []")).hasMessageContaining("format version 2");
        assertThatThrownBy(() -> spawn("entities:\u00a0[]")).hasMessageContaining("'entities:<NO-BREAK SPACE>[]'");
        assertThatThrownBy(() -> spawn("")).hasMessageContaining("expected the key 'entities'");
        assertThatThrownBy(() -> spawn("entities: []\n---\nentities: [{}]")).hasMessageContaining("holds one scene");
        assertThatThrownBy(() -> spawn("a.yaml", "entities: [{name: é}]".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("Save it as UTF-8");
        assertThatThrownBy(() -> scenes.spawn(new ClassPathResource("gone.yaml")))
                .hasMessage("classpath:gone.yaml: there is no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"out.yaml", "out.json"})
    void anExportLoadsAgainWithEveryKindOfValue(String name) {
        Harbour.fill(world);
        scenes.export(folder.resolve(name));
        try (TestEngine other = new TestEngine(Harbour.class)) {
            other.bean(Scenes.class).spawn(new FileSystemResource(folder.resolve(name)));
            assertThat(Harbour.contents(other.world())).isEqualTo(Harbour.contents(world));
        }
    }

    @Test
    void anExportReadsLikeAWrittenSceneAndWhatPointedOutsideItIsDead() throws IOException {
        Entity ship =
                scenes.spawn(new ClassPathResource("files/harbour-v1.yaml")).get(0);
        Path file = folder.resolve("ship.yaml");
        scenes.export(file, List.of(ship));

        assertThat(Files.readString(file))
                .contains("color: \"#ff8800\"", "texture: \"classpath:ship.png\"", "children:")
                .doesNotContain("scaleX");
        List<Entity> copy = scenes.spawn(new FileSystemResource(file));
        assertThat(world.children(copy.get(0))).containsExactly(copy.get(1));
        assertThat(world.get(copy.get(0), Cargo.class).stops()).containsExactly(Entity.NONE);
    }

    @Test
    void aChainDeeperThanTheNestingLimitIsExportedAndLoaded() {
        Entity last = world.spawn();
        for (int i = 1; i < 5_000; i++) {
            Entity child = world.spawn();
            world.setParent(child, last);
            last = child;
        }
        scenes.export(folder.resolve("chain.json"));
        world.despawn(scenes.spawn(new FileSystemResource(folder.resolve("chain.json")))
                .get(0));
        assertThat(world.count()).isEqualTo(5_000);
    }

    @Test
    void anExportThatIsRefusedNamesTheFieldAndKeepsTheEarlierFile() throws IOException {
        Path file = Files.writeString(folder.resolve("level.yaml"), "earlier");
        world.spawn(new Harbour.Hook(List.of(new Random())));
        assertThatThrownBy(() -> scenes.export(file)).hasMessageStartingWith("Hook.things holds a java.util.Random");
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("level.yaml");
    }

    @Test
    void theScenesOfThePropertyAreSpawnedAtStartUp() {
        try (TestEngine other = new TestEngine(
                Harbour.class, "mainspring.scenes=classpath:files/harbour-v1.yaml,classpath:files/harbour-v1.json")) {
            assertThat(other.world().count()).isEqualTo(6);
        }
    }

    @Test
    void aFileLocationMayHaveCharactersThatAUrlWouldEscape() throws IOException {
        Path file = Files.writeString(folder.resolve("level #1 100%.yaml"), "entities: [{}]");
        try (TestEngine other =
                new TestEngine(Harbour.class, "mainspring.scenes=file:" + file + "," + file.toUri() + "," + file)) {
            assertThat(other.world().count()).isEqualTo(3);
        }
    }

    /** Has the engine wait for the application's close, as the launcher does. */
    static class Launched {
        Launched(EngineRuntime engine) {
            engine.lifetime().waitForClose();
        }
    }

    @Test
    @Timeout(60)
    void aSceneThatStopsTheStartUpDoesNotWaitForTheShutdownTimeout() {
        assertThatThrownBy(() -> new TestEngine(
                        Launched.class,
                        "mainspring.scenes=gone.yaml",
                        "mainspring.clock.mode=real-time",
                        "mainspring.clock.shutdown-timeout=1h"))
                .hasStackTraceContaining("gone.yaml: there is no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "json"})
    void aDamagedSceneLoadsOrIsRefusedWithNothingSpawned(String format) throws IOException {
        byte[] whole = sample(format).getBytes(StandardCharsets.UTF_8);
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 2 * whole.length; i++) {
            byte[] damaged = Arrays.copyOf(whole, Math.min(i, whole.length));
            if (i >= whole.length) {
                damaged[i - whole.length] = (byte) random.nextInt(256);
            }
            long before = world.checksum();
            Throwable thrown = catchThrowable(() -> spawn("damaged." + format, damaged));
            if (thrown != null) {
                refused++;
                assertThat(thrown)
                        .isInstanceOf(BadFileException.class)
                        .hasMessageContaining("damaged." + format)
                        .hasMessageNotContaining("Cannot invoke");
                assertThat(world.checksum()).isEqualTo(before);
            }
        }
        assertThat(refused).isGreaterThan(whole.length);
    }
}
