package dev.mainspring.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SaveDeterminismTest {
    @TempDir
    Path folder;

    static List<Long> run(TestEngine engine, int ticks) {
        List<Long> checksums = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            checksums.add(engine.world().checksum());
            engine.tick(1);
        }
        return checksums;
    }

    @Test
    void aRunContinuedFromASaveOfAnyTickIsTheUnbrokenRun() {
        try (TestEngine unbroken = new TestEngine(Colony.class);
                TestEngine continued = new TestEngine(Colony.class, "mainspring.seed=99")) {
            List<Long> checksums = new ArrayList<>();
            for (int tick = 0; tick < 80; tick++) {
                unbroken.bean(Saves.class).save(folder.resolve(tick + ".save"));
                checksums.addAll(run(unbroken, 1));
            }
            for (int tick = 59; tick >= 0; tick--) {
                continued.bean(Saves.class).load(folder.resolve(tick + ".save"));
                assertThat(run(continued, 20)).as("from tick " + tick).isEqualTo(checksums.subList(tick, tick + 20));
            }
        }
    }

    static class Continuation {
        public static void main(String[] args) {
            try (TestEngine engine =
                    new TestEngine(Colony.class, "mainspring.seed=1", "mainspring.saves.load=" + args[0])) {
                System.out.println(run(engine, 50));
            }
        }
    }

    @Test
    void soIsARunThatStartsFromItInANewProcess() throws IOException {
        try (TestEngine unbroken = new TestEngine(Colony.class)) {
            unbroken.tick(44);
            unbroken.bean(Saves.class).save(folder.resolve("game.save"));
            assertThat(TestEngine.output(TestEngine.fork(Continuation.class, folder.resolve("game.save"))))
                    .contains(run(unbroken, 50).toString());
        }
    }

    /** The samples are never written again: every later release must open them. */
    @Test
    void theStoredSavesOfVersionOneOpen() throws IOException {
        try (TestEngine unbroken = new TestEngine(Colony.class);
                TestEngine continued = new TestEngine(Colony.class, "mainspring.seed=1")) {
            unbroken.tick(66);
            continued.bean(Saves.class).load(Path.of("src/test/resources/files/colony-v1.save"));
            assertThat(run(continued, 30)).isEqualTo(run(unbroken, 30));
        }
        try (TestEngine filled = new TestEngine(Harbour.class);
                TestEngine loaded = new TestEngine(Harbour.class)) {
            Harbour.fill(filled.world());
            loaded.bean(Saves.class).load(Path.of("src/test/resources/files/harbour-v1.save"));
            assertThat(Harbour.contents(loaded.world())).isEqualTo(Harbour.contents(filled.world()));
        }
    }
}
