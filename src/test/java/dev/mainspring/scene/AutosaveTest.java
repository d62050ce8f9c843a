package dev.mainspring.scene;

import static dev.mainspring.annotation.Phase.POST_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.system.Tick;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class AutosaveTest {
    static class Mine {
        record Gold(long coins) implements EntityComponent {}

        BiConsumer<Long, Saves> wish = (tick, saves) -> {};

        @System(STARTUP)
        void open(Commands commands) {
            commands.spawn(new Gold(0));
        }

        @System(UPDATE)
        void dig(Mut<Gold> gold) {
            gold.set(new Gold(gold.get().coins() + 1));
        }

        @System(POST_UPDATE)
        void act(Tick tick, Saves saves) {
            wish.accept(tick.number(), saves);
        }
    }

    @TempDir
    Path folder;

    private Path file;
    private String autosave;

    @BeforeEach
    void name() {
        file = folder.resolve("auto.save");
        autosave = "mainspring.saves.autosave=" + file;
    }

    private static long play(int ticks, String... properties) {
        try (TestEngine engine = new TestEngine(Mine.class, properties)) {
            engine.tick(ticks);
            return engine.world().query(Mine.Gold.class).single().coins();
        }
    }

    private long goldIn(String name) {
        return play(0, "mainspring.saves.load=" + folder.resolve(name));
    }

    @Test
    void aRestartResumesFromTheOrderlyExitAndKeepsThePreviousFile() {
        assertThat(play(3700, autosave)).isEqualTo(3700);
        assertThat(goldIn("auto.save.bak")).isEqualTo(3600);

        assertThat(play(50, autosave)).isEqualTo(3750);

        assertThat(goldIn("auto.save")).isEqualTo(3750);
        assertThat(goldIn("auto.save.bak")).isEqualTo(3700);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("auto.save", "auto.save.bak");
    }

    @Test
    void loadAndAutosaveMayNameOneFileThatDoesNotExistYet() {
        String load = "mainspring.saves.load=" + folder.resolve(".").resolve("auto.save");
        assertThat(play(5, autosave, load)).isEqualTo(5);
        assertThat(play(5, autosave, load)).isEqualTo(10);
    }

    @Test
    void aRunThatStartsFromAnotherSaveKeepsTheGameThatItReplaces() throws IOException {
        play(5, autosave);
        Path early = Files.copy(file, folder.resolve("early.save"));
        play(100, autosave);

        assertThat(play(3, autosave, "mainspring.saves.load=" + early)).isEqualTo(8);
        assertThat(goldIn("auto.save.replaced")).isEqualTo(105);
    }

    @Test
    void aFileThatCannotBeLoadedFailsStartUpAndIsNotOverwritten() throws IOException {
        play(1, autosave);
        String other = "mainspring.saves.load=" + Files.move(file, folder.resolve("other.save"));
        for (String content : List.of("precious", "")) {
            Files.writeString(file, content);
            assertThatThrownBy(() -> play(1, autosave)).rootCause().isInstanceOf(BadFileException.class);
            assertThatThrownBy(() -> play(1, autosave, other)).rootCause().isInstanceOf(BadFileException.class);
            assertThat(file).hasContent(content);
        }
    }

    @Test
    void aRunThatFailsLeavesTheLastWholeAutosaveWhateverElseWasSaved() {
        try (TestEngine engine = new TestEngine(Mine.class, autosave, "mainspring.saves.autosave-interval=1s")) {
            engine.bean(Mine.class).wish = (tick, saves) -> {
                if (tick % 30 == 0) {
                    var unused = saves.saveInBackground(folder.resolve("checkpoint.save"));
                } else if (tick == 200) {
                    throw new ArithmeticException("broken");
                }
            };
            assertThatThrownBy(() -> engine.tick(200)).hasMessage("broken");
        }
        assertThat(goldIn("auto.save")).isEqualTo(180);
    }

    @Test
    void loadsThatKeepSettingTheTickBackDoNotPutItOff() {
        Path checkpoint = folder.resolve("checkpoint.save");
        try (TestEngine engine = new TestEngine(Mine.class, autosave, "mainspring.saves.autosave-interval=1s")) {
            engine.bean(Saves.class).save(checkpoint);
            for (int death = 0; death < 2; death++) {
                engine.tick(40);
                engine.bean(Saves.class).load(checkpoint);
            }
            assertThat(goldIn("auto.save")).isEqualTo(20);
        }
    }

    @Test
    void aRecordingHoldsTheSaveThatItResumedFromAndAPlaybackLeavesTheAutosaveAlone() throws IOException {
        play(20, autosave, "mainspring.replay.record=" + folder.resolve("fresh.replay"));
        play(30, autosave, "mainspring.replay.record=" + folder.resolve("resumed.replay"));
        Files.writeString(file, "later progress");
        String load = "mainspring.saves.load=" + file;

        assertThat(play(20, autosave, load, "mainspring.replay.play=" + folder.resolve("fresh.replay")))
                .isEqualTo(20);
        assertThat(play(
                        30,
                        autosave,
                        load,
                        "mainspring.replay.play=" + folder.resolve("resumed.replay"),
                        "mainspring.replay.record=" + folder.resolve("again.replay")))
                .isEqualTo(50);
        assertThat(play(30, "mainspring.replay.play=" + folder.resolve("again.replay")))
                .isEqualTo(50);
        assertThat(file).hasContent("later progress");
    }

    @Test
    void aPathThatTheSystemDoesNotAllowNamesItsProperty() {
        assertThatThrownBy(() -> play(0, "mainspring.saves.autosave=a\0b"))
                .rootCause()
                .hasMessageContaining("mainspring.saves.autosave is not a path");
    }
}
