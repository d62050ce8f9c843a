package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.message.MessageReader;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import dev.mainspring.world.Transient;
import dev.mainspring.world.World;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.FileSystemResource;

/** Which values files hold, and how they refuse the others. */
@ExtendWith(OutputCaptureExtension.class)
class PlainDataTest {
    record Link(String name, @Transient Object socket) implements EntityComponent {
        Link {
            Objects.requireNonNull(socket, "socket");
        }
    }

    record Cache(@Transient int size) implements EntityComponent {
        Cache {
            if (size < 1) {
                throw new IllegalArgumentException("empty");
            }
        }
    }

    record Step(int x, @Nullable Step before) {}

    record Trail(@Nullable Step last) implements EntityComponent {}

    record Notes(
            String label,
            @Nullable String hint,
            List<String> lines,
            List<@Nullable String> gaps,
            Map<String, int[]> rows)
            implements EntityComponent {}

    static class Walker {
        @System(UPDATE)
        void walk(Mut<Trail> trail) {
            Step last = trail.get().last();
            for (int i = 0; i < 500; i++) {
                last = new Step(i, last);
            }
            trail.set(new Trail(last));
        }

        @System(STARTUP)
        void start(World world, MessageReader<Link> unread, Query<Notes> notes) {
            world.spawn(new Trail(null));
        }
    }

    static class Unsavable {
        record Wire(int port, List<Thread> users) {}

        record Modem(Wire wire, @Transient Thread owner, Runnable anyRecord) implements EntityComponent {}

        @System
        void keep(Saves saves, Query<Modem> modems) {}
    }

    static class NeverSaves {
        @System
        void use(Query<Unsavable.Modem> modems) {}
    }

    static class Asks {
        record Question(CompletableFuture<String> answer) {}

        @System
        void keep(Saves saves, MessageReader<Question> questions) {}
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"game.save", "level.yaml", "level.json"})
    void arraysAndTheValuesOfTheJdkComeBackExactly(String name) {
        Path file = folder.resolve(name);
        try (TestEngine first = new TestEngine(Observatory.class);
                TestEngine second = new TestEngine(Harbour.class)) {
            if (name.endsWith("save")) {
                first.bean(Saves.class).save(file);
                second.bean(Saves.class).load(file);
            } else {
                first.bean(Scenes.class).export(file);
                second.bean(Scenes.class).spawn(new FileSystemResource(file));
            }
            assertThat(Harbour.contents(second.world()))
                    .usingRecursiveComparison()
                    .withEqualsForType(Float::equals, Float.class)
                    .isEqualTo(Harbour.contents(first.world()));
            assertThat(second.world().checksum()).isEqualTo(first.world().checksum());
        }
    }

    static Stream<Arguments> unloadable() {
        return Stream.of(
                Arguments.of(new Link("a", new Object()), "the constructor of Link refuses these values: socket"),
                Arguments.of(new Cache(1), "the constructor of Cache refuses these values: empty"),
                Arguments.of(new Harbour.Hook(List.of(new Cache(1))), "Hook.things"),
                Arguments.of(new Harbour.Hook(List.of(BigInteger.TEN.pow(20_000))), "past a limit"));
    }

    @ParameterizedTest
    @MethodSource("unloadable")
    void aSaveThatWouldNotLoadIsRefusedAndTheEarlierFileStays(EntityComponent component, String why)
            throws IOException {
        Path file = Files.writeString(folder.resolve("game.save"), "earlier");
        try (TestEngine engine = new TestEngine(Harbour.class)) {
            engine.world().spawn(component);
            assertThatThrownBy(() -> engine.bean(Saves.class).save(file))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("would not load", why);
        }
        assertThat(file).hasContent("earlier");
    }

    @Test
    void aMessageThatWouldNotLoadStopsASaveAndEndsARecordingThatStillPlays() {
        Path recording = folder.resolve("run.replay");
        try (TestEngine engine = new TestEngine(Walker.class, "mainspring.replay.record=" + recording)) {
            engine.tick(2);
            engine.engine().send(new Link("a", new Object()));
            engine.tick(1);
            engine.world().insert(engine.world().query(Entity.class).single(), new Trail(null));
            assertThatThrownBy(() -> engine.bean(Saves.class).save(folder.resolve("game.save")))
                    .hasMessageContainingAll("would not load", "Link");
        }
        try (TestEngine engine = new TestEngine(Walker.class, "mainspring.replay.play=" + recording)) {
            assertThatThrownBy(() -> engine.tick(2)).hasMessageContainingAll("past tick 2", "Link");
        }
    }

    @Test
    void aValueOfAnyDepthIsRecordedAndVerifiedAndFilesRefuseItByName() {
        Path recording = folder.resolve("run.replay");
        long recorded;
        try (TestEngine engine = new TestEngine(Walker.class, "mainspring.replay.record=" + recording)) {
            engine.tick(120);
            recorded = engine.world().checksum();
            assertThatThrownBy(() -> engine.bean(Saves.class).save(folder.resolve("game.save")))
                    .hasMessageContainingAll("Trail.last", "200 deep");
            assertThatThrownBy(() -> engine.bean(Scenes.class).export(folder.resolve("level.yaml")))
                    .hasMessageContainingAll("Trail.last", "200 deep");
            engine.engine().send(engine.world().query(Trail.class).single());
            engine.tick(1);
        }
        try (TestEngine engine = new TestEngine(Walker.class, "mainspring.replay.play=" + recording)) {
            assertThatThrownBy(() -> engine.tick(120)).hasMessageContainingAll("past tick 120", "200 deep");
            assertThat(engine.world().checksum()).isEqualTo(recorded);
        }
    }

    @Test
    void aComponentThatCannotBeSavedFailsStartUpOnlyWhereSomethingSaves(CapturedOutput log) {
        String mistake = "Modem.wire.users holds a java.lang.Thread";
        assertThatThrownBy(() -> new TestEngine(Unsavable.class))
                .rootCause()
                .hasMessageContainingAll(mistake, "@Transient");
        assertThatThrownBy(() ->
                        new TestEngine(NeverSaves.class, "mainspring.saves.autosave=" + folder.resolve("auto.save")))
                .rootCause()
                .hasMessageContaining(mistake);
        new TestEngine(NeverSaves.class).close();
        new TestEngine(Asks.class).close();
        assertThat(log).contains("Question.answer holds a java.util.concurrent.CompletableFuture");
    }

    @Test
    void aBlankValueIsEmptyUnlessItsTypeIsNullable() {
        String yaml = """
                entities:
                  - components:
                      Notes:
                        label:
                        hint:
                        lines:
                          -
                        gaps:
                          -
                        rows:
                  - components:
                      Notes: {label: null, lines: , rows: {a: }}
                """;
        try (TestEngine engine = new TestEngine(Walker.class)) {
            List<Entity> entities =
                    engine.bean(Scenes.class).spawn(new ByteArrayResource(yaml.getBytes(StandardCharsets.UTF_8)));
            assertThat(engine.world().get(entities.get(0), Notes.class))
                    .isEqualTo(new Notes("", null, List.of(""), Collections.singletonList(null), Map.of()));
            Notes second = engine.world().get(entities.get(1), Notes.class);
            assertThat(second.label()).isNull();
            assertThat(second.lines()).isEmpty();
            assertThat(second.rows().get("a")).isEmpty();
        }
    }
}
