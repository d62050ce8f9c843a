package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.message.MessageReader;
import dev.mainspring.message.MessageWriter;
import dev.mainspring.schedule.State;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Query;
import dev.mainspring.world.RemovedComponents;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.stereotype.Component;

/** Saves from before a type was deleted, got a namesake, or changed the type of a number. */
@ExtendWith(OutputCaptureExtension.class)
@SuppressWarnings("SameNameButDifferent") // the versions of a type have one name
class ChangedCodeTest {
    static final class Combat {
        record Target(int x) implements EntityComponent {}

        private Combat() {}
    }

    static final class Ui {
        record Target(int x, int y) implements EntityComponent {}

        private Ui() {}
    }

    static class Fights {
        @System
        void aim(Query<Combat.Target> targets) {}
    }

    static class Draws {
        @System
        void mark(Query<Ui.Target> targets) {}
    }

    static class FightsAndDraws {
        @System
        void both(Query<Combat.Target> targets, Query<Ui.Target> marks) {}
    }

    static class Cured {
        @Alias("Target")
        record Target(int x) implements EntityComponent {}

        @System
        void both(Query<Target> targets, Query<Ui.Target> marks) {}
    }

    /** Written by the first release, from the module {@link Fights}. It calls the component only "Target". */
    private static final Path OLD_TARGET = Path.of("src/test/resources/files/target-v1.save");

    @TempDir
    Path folder;

    private Path save(Class<?> module, EntityComponent... components) {
        Path file = folder.resolve("game.save");
        try (TestEngine engine = new TestEngine(module)) {
            engine.world().spawn(components);
            engine.bean(Saves.class).save(file);
        }
        return file;
    }

    private static List<List<EntityComponent>> load(Path file, Class<?> module, String... properties) {
        try (TestEngine engine = new TestEngine(module, properties)) {
            engine.bean(Saves.class).load(file);
            return Harbour.contents(engine.world());
        }
    }

    /** Gives a type in a save another name of the same length, as if the code had had such a type. */
    private static Path rename(Path file, String from, String to) throws IOException {
        BlockFile save = BlockFile.read(file);
        save.blocks()
                .replaceAll(block -> new String(block, StandardCharsets.ISO_8859_1)
                        .replace(from, to)
                        .getBytes(StandardCharsets.ISO_8859_1));
        return Files.write(file, save.toBytes());
    }

    @ParameterizedTest
    @ValueSource(classes = {Draws.class, FightsAndDraws.class})
    void aTypeLoadsAsItWasSavedAfterANamesakeIsAddedAndAnOldSaveIsRefusedWithTheCure(Class<?> later) {
        Combat.Target target = new Combat.Target(7);
        assertThat(load(save(Fights.class, target, new Harbour.Hook(List.of(target))), later)
                        .get(0))
                .containsExactlyInAnyOrder(target, new Harbour.Hook(List.of(target)));
        assertThatThrownBy(() -> load(OLD_TARGET, later))
                .hasMessageContainingAll("Combat.Target", "Ui.Target", "@Alias(\"Target\")");
    }

    @Test
    void anOldSaveLoadsInUnchangedCodeAndOnceTheCureIsApplied() {
        assertThat(load(OLD_TARGET, Fights.class)).containsExactly(List.of(new Combat.Target(7)));
        assertThat(load(OLD_TARGET, Cured.class)).containsExactly(List.of(new Cured.Target(7)));
    }

    @Test
    void aTypeThatIsGoneIsNotTakenForANamesakeThatExistedBesideIt() throws IOException {
        Path file = rename(save(Fights.class, new Combat.Target(7)), "Combat", "Battle");
        assertThat(load(file, Draws.class))
                .as("Battle.Target has moved, and Ui.Target was there all along")
                .containsExactly(List.of(new Combat.Target(7)));
    }

    @Component("game")
    static class Earlier {
        enum Weather {
            RAIN
        }

        record Nook(int x, int z) {}

        record Hp(int now, String unused, Nook nook, List<Nook> path) implements EntityComponent {}

        record Rusty(String cause) implements EntityComponent {}

        record Whistle(List<Nook> tune) {}

        @Bean
        static State<Weather> weather() {
            return State.of(Weather.RAIN);
        }

        @System(STARTUP)
        void fill(World world, MessageWriter<Object> news) {
            for (int i = 0; i < 4; i++) {
                Entity entity = world.spawn(new Hp(i, "x", new Nook(i, 9), List.of(new Nook(5, 9))));
                if (i % 2 == 1) {
                    world.insert(entity, new Rusty("rain"));
                }
            }
            world.despawn(world.spawn(new Rusty("gone")));
            List.of("first", new Whistle(List.of(new Nook(1, 2))), "last").forEach(news::send);
        }

        @System(UPDATE)
        void hear(MessageReader<Object> news, Query<@Changed Hp> changed, RemovedComponents<Rusty> removed) {}
    }

    @Component("game")
    static class Later {
        record Nook(int x) {}

        record Hp(int now, Nook nook, List<Nook> path) implements EntityComponent {}

        final List<Object> heard = new ArrayList<>();

        @System(UPDATE)
        void hear(MessageReader<Object> news, Query<@Changed Hp> changed) {
            news.forEach(heard::add);
            changed.forEach(hp -> heard.add(hp.now()));
        }
    }

    private Path earlierSave() throws IOException {
        return rename(rename(save(Earlier.class), "Rusty", "Dusty"), "Whistle", "Thistle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Hp.unused,Nook.z,Dusty   | add 'Weather' to mainspring.files.discard
            Weather,Nook.z,Dusty     | add 'Hp.unused' to mainspring.files.discard
            Weather,Hp.unused,Dusty  | add 'Nook.z' to mainspring.files.discard
            Weather,Hp.unused,Nook.z | Earlier.Dusty' to mainspring.files.discard
            """)
    void whatWasDeletedIsRefusedWithTheCureAndNoGuess(String discarded, String cure) throws IOException {
        Path file = earlierSave();
        assertThatThrownBy(() -> load(file, Later.class, "mainspring.files.discard=" + discarded))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(cure)
                .hasMessageNotContaining("Did you mean");
    }

    @Test
    void whatIsDiscardedIsLeftOutAndUnreadMessagesOfALostTypeAreDroppedAndLogged(CapturedOutput log)
            throws IOException {
        try (TestEngine engine =
                new TestEngine(Later.class, "mainspring.files.discard=Weather,hp.unused,Nook.z,Dusty,Hp,Hp.now")) {
            engine.bean(Saves.class).load(earlierSave());
            engine.tick(1);

            assertThat(engine.world().query(Later.Hp.class).stream())
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 4)
                            .mapToObj(i -> new Later.Hp(i, new Later.Nook(i), List.of(new Later.Nook(5))))
                            .toList());
            assertThat(engine.bean(Later.class).heard)
                    .containsExactlyInAnyOrder("first", "last", new WorldLoaded(0), 0, 1, 2, 3);
            assertThat(log)
                    .contains(
                            "1 unread messages for 'game.hear#0'",
                            "no type 'Thistle'",
                            "1 unread messages for 'game.hear#2'");

            String scene = "entities: [{components: {Dusty: {cause: [a]}, Hp: {unused: {b: c}, now: 9}}}]";
            Entity spawned = engine.bean(Scenes.class)
                    .spawn(new ByteArrayResource(scene.getBytes(StandardCharsets.UTF_8)))
                    .get(0);
            assertThat(engine.world().components(spawned))
                    .containsExactly(new Later.Hp(9, new Later.Nook(0), List.of()));
        }
    }

    static class Wide {
        record Gauge(long count, double size, float large, List<Long> counts, List<Double> sizes)
                implements EntityComponent {}

        record Glyph(char code) implements EntityComponent {}

        @System
        void use(Gauge gauge, Glyph glyph) {}
    }

    static class Narrow {
        record Gauge(float count, float size, long large, List<Float> counts, List<Float> sizes)
                implements EntityComponent {}

        record Glyph(int code) implements EntityComponent {}

        @System
        void use(Gauge gauge, Glyph glyph) {}
    }

    @Test
    void aNumberThatFitsItsNewTypeIsConverted() {
        Path file = save(Wide.class, new Wide.Gauge(1 << 24, 0.1, 0x75BCD18p0f, List.of(1L << 40), List.of(-0d, 1e30)));
        assertThat(load(file, Narrow.class).get(0))
                .containsExactly(new Narrow.Gauge(1 << 24, 0.1f, 123456792L, List.of(0x1p40f), List.of(-0f, 1e30f)));
    }

    static Stream<Arguments> misfits() {
        return Stream.of(
                Arguments.of(new Wide.Gauge(123456789, 0, 0, List.of(), List.of()), "'123456789' would be rounded"),
                Arguments.of(new Wide.Gauge(0, 123456789, 0, List.of(), List.of()), "'123456789' would be rounded"),
                Arguments.of(new Wide.Gauge(0, 0, 0, List.of(123456789L), List.of()), "'123456789' would be rounded"),
                Arguments.of(new Wide.Gauge(0, 1e-60, 0, List.of(), List.of()), "would hold 0"),
                Arguments.of(new Wide.Gauge(0, 0, 0, List.of(), List.of(1e-60)), "would hold 0"),
                Arguments.of(new Wide.Gauge(0, 0, 0, List.of(), List.of(1e60)), "small enough for a float"),
                Arguments.of(new Wide.Glyph('7'), "a char and a number"));
    }

    @ParameterizedTest
    @MethodSource("misfits")
    void aNumberThatWouldChangeIsRefused(EntityComponent saved, String why) {
        Path file = save(Wide.class, saved);
        assertThatThrownBy(() -> load(file, Narrow.class))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll(saved.getClass().getSimpleName(), why);
    }
}
