package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.RENDER;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.replay.EngineFiles;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.FileSystemResource;

/** When saves and loads act, wherever they are called from, and how a playback repeats them. */
@Timeout(120)
class SaveOrderTest {
    static class Menu {
        record Age(int ticks) implements EntityComponent {}

        Consumer<Saves> inTick = saves -> {};
        Consumer<Saves> inFrame = saves -> {};

        @System(STARTUP)
        void open(Commands commands) {
            commands.spawn(new Age(0));
        }

        @System(UPDATE)
        void age(Mut<Age> age) {
            age.set(new Age(age.get().ticks() + 1));
        }

        @System(UPDATE)
        void keys(Saves saves) {
            Consumer<Saves> once = inTick;
            inTick = own -> {};
            once.accept(saves);
        }

        @System(RENDER)
        void buttons(Saves saves) {
            inFrame.accept(saves);
        }
    }

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void name() {
        file = folder.resolve("game.save");
    }

    private static int age(TestEngine engine) {
        return engine.world().query(Menu.Age.class).single().ticks();
    }

    private static void tick(TestEngine engine, Consumer<Saves> wish) {
        engine.bean(Menu.class).inTick = wish;
        engine.tick(1);
    }

    /** The step of no ticks lets the engine do what it does after a frame. */
    private static void frame(TestEngine engine, Consumer<Saves> wish) {
        engine.bean(Menu.class).inFrame = wish;
        engine.bean(EngineRuntime.class).render();
        engine.tick(0);
    }

    @Test
    void aSaveAndALoadInOneTickActInOrder() {
        try (TestEngine engine = new TestEngine(Menu.class)) {
            for (int round = 1; round <= 2; round++) {
                engine.tick(9);
                tick(engine, saves -> {
                    saves.save(file);
                    saves.load(folder.resolve(".").resolve("game.save"));
                });
                assertThat(age(engine)).isEqualTo(10 * round);
            }
            tick(engine, saves -> {
                saves.load(file);
                saves.save(file);
            });
            engine.bean(Saves.class).load(file);
            assertThat(age(engine)).isEqualTo(20);
        }
    }

    @Test
    void aLoadDoesNotFallBackOnTheOlderFileIfTheSaveBeforeItFails() {
        try (TestEngine engine = new TestEngine(Menu.class)) {
            engine.bean(Saves.class).save(file);
            engine.world().spawn(new Harbour.Hook(List.of(new Random())));
            tick(engine, saves -> {
                saves.save(file);
                saves.load(file);
            });
            assertThat(age(engine)).isEqualTo(1);
        }
    }

    @Test
    void aLoadInAFrameHappensAfterItAndABadFileThrowsAtOnce() {
        Path copy = folder.resolve("copy.save");
        try (TestEngine engine = new TestEngine(Menu.class)) {
            engine.tick(3);
            frame(engine, saves -> saves.save(file));
            engine.tick(4);
            frame(engine, saves -> {
                assertThatThrownBy(() -> saves.load(copy)).isInstanceOf(BadFileException.class);
                saves.load(file);
                saves.save(copy);
                assertThat(age(engine)).isEqualTo(7);
            });
            assertThat(age(engine)).isEqualTo(3);
            engine.tick(1);
            engine.bean(Saves.class).load(copy);
            assertThat(age(engine)).isEqualTo(3);
        }
    }

    @Test
    void aPlaybackRepeatsTheLoadsOfTicksFramesAndTasksWithoutTheirFiles() throws IOException {
        Path recording = folder.resolve("run.replay");
        Consumer<Saves> missing = saves -> assertThatThrownBy(() -> saves.load(recording.resolveSibling("later.save")))
                .hasMessageContaining("no such file");
        try (TestEngine earlier = new TestEngine(Menu.class)) {
            earlier.tick(100);
            earlier.bean(Saves.class).save(file);
        }
        try (TestEngine engine = new TestEngine(
                Menu.class, "mainspring.replay.record=" + recording, "mainspring.replay.checksum-interval=1")) {
            tick(engine, missing);
            tick(engine, saves -> saves.load(file));
            engine.tick(2);
            frame(engine, saves -> saves.load(file));
            engine.tick(3);
            engine.engine()
                    .execute(world -> engine.bean(Saves.class).load(file))
                    .join();
            engine.tick(4);
        }
        Files.move(file, folder.resolve("later.save"));
        try (TestEngine engine = new TestEngine(Menu.class, "mainspring.replay.play=" + recording)) {
            tick(engine, missing);
            tick(engine, saves -> saves.load(file));
            frame(engine, saves -> saves.load(file));
            engine.tick(9);
            assertThat(age(engine)).isEqualTo(104);
        }
    }

    @Test
    void anInterruptFlagHasNoEffectOnFilesAndStaysSet() {
        Path recording = folder.resolve("run.replay");
        Path scene = folder.resolve("level.yaml");
        for (String mode : List.of("record", "play")) {
            Thread.currentThread().interrupt();
            try (TestEngine engine = new TestEngine(Menu.class, "mainspring.replay." + mode + "=" + recording)) {
                tick(engine, saves -> saves.save(file));
                engine.tick(30_000);
                tick(engine, saves -> {
                    engine.bean(Scenes.class).export(scene);
                    assertThat(engine.bean(Scenes.class).spawn(new FileSystemResource(scene)))
                            .hasSize(1);
                    saves.load(file);
                });
                assertThat(Thread.interrupted()).isTrue();
                assertThat(age(engine)).isEqualTo(1);
                if (mode.equals("play")) {
                    assertThat(engine.bean(EngineFiles.class)
                                    .player()
                                    .orElseThrow()
                                    .isPlaying())
                            .isFalse();
                }
            } finally {
                Thread.interrupted();
            }
        }
        try (TestEngine engine = new TestEngine(Menu.class, "mainspring.replay.play=" + recording)) {
            assertThat(engine.bean(EngineFiles.class).player().orElseThrow().remaining())
                    .isEqualTo(30_002);
        }
    }
}
