package dev.mainspring.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mainspring.scene.text.SceneReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.io.FileSystemResource;

/** Files that are cut off, corrupt, past a limit, or being written when the process dies. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class DamagedFilesTest {
    private static final boolean ENDURANCE = Boolean.getBoolean("endurance");
    private static final Path SAMPLE = Path.of("src/test/resources/files/colony-v1.save");

    @TempDir
    Path folder;

    @Test
    void everyTruncationAndCorruptionOfASaveIsRefusedAndChangesNothing() throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLE);
        Random random = new Random(2);
        try (TestEngine engine = new TestEngine(Colony.class)) {
            long before = engine.world().checksum();
            for (int i = 0; i < 2 * whole.length; i++) {
                byte[] damaged = Arrays.copyOf(whole, Math.min(i, whole.length));
                if (i >= whole.length) {
                    damaged[i - whole.length] ^= (byte) (1 + random.nextInt(255));
                }
                Path file = Files.write(folder.resolve("game.save"), damaged);
                assertThatThrownBy(() -> engine.bean(Saves.class).load(file))
                        .isInstanceOf(BadFileException.class)
                        .hasMessageStartingWith(file.toString())
                        .hasMessageFindingMatch("truncated|damaged|not a Mainspring save|format version");
            }
            assertThat(engine.world().checksum()).isEqualTo(before);
        }
    }

    static class SavesForEver {
        public static void main(String[] args) {
            TestEngine engine = new TestEngine(Harbour.class);
            IntStream.range(0, 200_000).forEach(i -> engine.world().spawn(new Harbour.Depth(i)));
            while (true) {
                engine.bean(Saves.class).save(Path.of(args[0]));
                System.out.println("saved");
            }
        }
    }

    @Test
    void aProcessThatIsKilledAsItSavesLeavesAWholeFileAndTheNextSaveTidiesUp() throws Exception {
        Path file = folder.resolve("game.save");
        Random random = new Random(4);
        try (TestEngine engine = new TestEngine(Harbour.class)) {
            for (int midway = 0; midway < (ENDURANCE ? 100 : 3); ) {
                Process process = TestEngine.fork(SavesForEver.class, file);
                try {
                    assertThat(process.inputReader().lines().anyMatch("saved"::equals))
                            .isTrue();
                    long size = random.nextLong(Files.size(file));
                    while (process.isAlive()
                            && Stream.of(folder.toFile().listFiles())
                                    .noneMatch(draft -> draft.getName().endsWith(".part") && draft.length() > size)) {
                        Thread.onSpinWait();
                    }
                } finally {
                    process.destroyForcibly().waitFor();
                }
                midway += folder.toFile().list().length - 1;
                engine.bean(Saves.class).load(file);
                assertThat(engine.world().count()).isEqualTo(200_000);
                engine.bean(Saves.class).save(file);
                assertThat(folder.toFile().list()).containsExactly("game.save");
            }
        }
    }

    @Test
    void twoProcessesThatSaveToOneFileAlwaysLeaveAWholeSave() throws Exception {
        Path file = folder.resolve("game.save");
        Process other = TestEngine.fork(SavesForEver.class, file);
        try (TestEngine engine = new TestEngine(Harbour.class);
                BufferedReader output = other.inputReader()) {
            assertThat(output.lines().anyMatch("saved"::equals)).isTrue();
            for (int round = 0; round < (ENDURANCE ? 2_000 : 20); round++) {
                engine.bean(Saves.class).load(file);
                assertThat(engine.world().count()).isEqualTo(200_000);
                engine.bean(Saves.class).save(file);
                assertThat(output.readLine()).isEqualTo("saved");
            }
        } finally {
            other.destroyForcibly().waitFor();
        }
    }

    static class OpensEach {
        public static void main(String[] args) throws IOException {
            try (TestEngine engine = new TestEngine(Harbour.class);
                    Stream<Path> files = Files.list(Path.of(args[0]))) {
                files.forEach(file -> System.out.println(catchThrowable(() -> {
                    if (file.toString().endsWith(".save")) {
                        engine.bean(Saves.class).load(file);
                    } else {
                        engine.bean(Scenes.class).spawn(new FileSystemResource(file));
                    }
                })));
            }
        }
    }

    @Test
    void aLargeSceneWithAnUnusedAnchorLoadsUnderASmallHeap() throws IOException {
        Files.writeString(
                folder.resolve("large.yaml"),
                IntStream.range(0, 150_000)
                        .mapToObj(i -> "- components: {Depth: " + i + "}\n")
                        .collect(Collectors.joining("", "entities: &all\n", "")));

        assertThat(TestEngine.output(TestEngine.fork(OpensEach.class, folder))).containsPattern("(?m)^null$");
    }

    @Test
    void filesPastALimitAreRefusedUnderASmallHeap() throws IOException {
        StringBuilder bomb = new StringBuilder("entities:\n  - &a0 {}\n");
        for (int i = 1; i < 30; i++) {
            bomb.append("  - &a%d {children: [%s]}\n".formatted(i, ("*a" + (i - 1) + ", ").repeat(9)));
        }
        Files.writeString(folder.resolve("aliases.yaml"), bomb);
        Files.writeString(folder.resolve("deep.yaml"), "entities: [" + "{children: [".repeat(100_000));
        Files.writeString(folder.resolve("deep.json"), "{\"entities\": [" + "{\"children\": [".repeat(100_000));
        Files.writeString(folder.resolve("long.yaml"), "entities: [{name: " + "x".repeat(30_000_000) + "}]");
        Files.writeString(
                folder.resolve("long.json"), "{\"entities\": [{\"name\": \"" + "x".repeat(30_000_000) + "\"}]}");
        Files.writeString(
                folder.resolve("many.json"), "{\"entities\": [" + "{},".repeat(SceneReader.MAX_ENTITIES) + "{}]}");
        for (String name : List.of("large.yaml", "large.save")) {
            try (RandomAccessFile sparse =
                    new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
                sparse.setLength(name.endsWith("save") ? 3L << 30 : SceneReader.MAX_BYTES + 1);
            }
        }

        String output = TestEngine.output(TestEngine.fork(OpensEach.class, folder));

        for (String name : folder.toFile().list()) {
            assertThat(output).containsPattern("BadFileException: .*" + name + ".*past a limit");
        }
    }
}
