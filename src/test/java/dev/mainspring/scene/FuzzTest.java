package dev.mainspring.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.replay.EngineFiles;
import dev.mainspring.replay.Player;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.FileSystemResource;

/** Feeds the readers seeded mutations of the stored samples, in a JVM with a small heap. */
@Timeout(value = 60, unit = TimeUnit.MINUTES)
class FuzzTest {
    private static final int ROUNDS = Boolean.getBoolean("endurance") ? 20_000 : 250;

    /** Lengths, tags and the like in CBOR, and the syntax of YAML and JSON. */
    private static final List<byte[]> PIECES = Stream.concat(
                    Stream.of(
                                    "f6",
                                    "ff",
                                    "9f",
                                    "bf",
                                    "80",
                                    "a0",
                                    "60",
                                    "20",
                                    "5a7fffffff",
                                    "7a7fffffff",
                                    "9a7fffffff",
                                    "1a7fffffff",
                                    "1bffffffffffffffff",
                                    "c249010000000000000000",
                                    "c4821a7fffffff01",
                                    "c4823a7ffffffe01",
                                    "f97e00",
                                    "d90100",
                                    "d81900",
                                    "ffffff7f")
                            .map(HexFormat.of()::parseHex),
                    Stream.of(
                                    "[",
                                    "]",
                                    "{",
                                    "}",
                                    ":",
                                    ",",
                                    "\"",
                                    "\n",
                                    "- ",
                                    "&a ",
                                    "*a ",
                                    "<<: ",
                                    "!!x ",
                                    "? ",
                                    "null",
                                    "~",
                                    "[]",
                                    "{}",
                                    "1e999999999",
                                    "-",
                                    "\\ud800")
                            .map(text -> text.getBytes(StandardCharsets.US_ASCII)))
            .toList();

    @TempDir
    Path folder;

    @Test
    void everyFileIsRefusedByNameAndChangesNothingOrGivesAWorkingWorld() throws Exception {
        Process fuzzer = TestEngine.fork(Fuzzer.class, folder, ROUNDS);
        String output = TestEngine.output(fuzzer);
        assertThat(fuzzer.waitFor()).as(output).isZero();
        assertThat(output.lines().filter(line -> line.matches(".*: [1-9]\\d* refused, [1-9]\\d* opened")))
                .as(output)
                .hasSize(9);
    }

    static final class Fuzzer {
        private final Random random = new Random(1);
        private final Path folder;
        private final int rounds;

        private Fuzzer(Path folder, int rounds) {
            this.folder = folder;
            this.rounds = rounds;
        }

        public static void main(String[] args) throws IOException {
            ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME))
                    .setLevel(ch.qos.logback.classic.Level.OFF);
            Fuzzer fuzzer = new Fuzzer(Path.of(args[0]), Integer.parseInt(args[1]));
            fuzzer.fuzz(Bazaar.class, "bazaar-v1.save", "bazaar-v1.replay", "bazaar-v1.yaml", "bazaar-v1.json");
            fuzzer.fuzz(Observatory.class, "observatory-v2.save", "observatory-v2.replay", "observatory.yaml");
            fuzzer.fuzz(Colony.class, "colony-v1.save");
            fuzzer.fuzz(Harbour.class, "harbour-v1.yaml");
        }

        private void fuzz(Class<?> module, String... samples) throws IOException {
            for (String sample : samples) {
                try (TestEngine engine = new TestEngine(module)) {
                    fuzz(engine, Path.of("src/test/resources/files", sample), folder.resolve(sample));
                }
            }
        }

        private void fuzz(TestEngine engine, Path sample, Path file) throws IOException {
            World world = engine.world();
            Snapshot start = world.snapshot();
            long checksum = world.checksum();
            int refused = 0;
            for (int round = 0; round < rounds; round++) {
                Files.write(file, mutant(sample));
                try {
                    open(engine, file);
                    requireWorking(world);
                } catch (BadFileException e) {
                    refused++;
                    assertThat(e).hasMessageContaining(file.getFileName().toString());
                    assertThat(world.checksum())
                            .as("%s, round %d", sample, round)
                            .isEqualTo(checksum);
                }
                world.restore(start);
            }
            System.out.printf("%s: %d refused, %d opened%n", sample, refused, rounds - refused);
        }

        private static void open(TestEngine engine, Path file) {
            if (file.toString().endsWith(".save")) {
                engine.bean(Saves.class).load(file);
            } else if (file.toString().endsWith(".replay")) {
                Player player = new Player(
                        engine.bean(EngineRuntime.class),
                        engine.bean(Serialiser.class),
                        engine.bean(EngineFiles.class).saves(),
                        new FileSystemResource(file),
                        true,
                        () -> false);
                player.open();
                player.close();
            } else {
                engine.bean(Scenes.class).spawn(new FileSystemResource(file));
            }
        }

        private static void requireWorking(World world) {
            long checksum = world.checksum();
            world.restore(world.snapshot());
            assertThat(world.checksum()).isEqualTo(checksum);
            assertThat(Harbour.contents(world)).hasSize(world.count());
            world.query(Entity.class).stream()
                    .filter(entity -> world.parent(entity).isEmpty())
                    .toList()
                    .forEach(world::despawn);
            assertThat(world.count()).isZero();
        }

        /** A binary file gets valid checksums, so that the change reaches the code behind them. */
        private byte[] mutant(Path sample) throws IOException {
            if (!sample.toString().matches(".*\\.(save|replay)")) {
                return mutate(Files.readAllBytes(sample));
            }
            BlockFile file = BlockFile.read(sample);
            List<byte[]> blocks = file.blocks();
            int victim = random.nextInt(random.nextInt(3) == 0 ? 2 : blocks.size());
            switch (random.nextInt(20)) {
                case 0 -> blocks.remove(victim);
                case 1 -> blocks.add(victim, blocks.get(random.nextInt(blocks.size())));
                default -> blocks.set(victim, mutate(blocks.get(victim)));
            }
            return file.toBytes();
        }

        private byte[] mutate(byte[] bytes) {
            int at = random.nextInt(bytes.length + 1);
            int from = random.nextInt(bytes.length + 1);
            byte[] piece = switch (random.nextInt(6)) {
                case 0 -> new byte[0];
                case 1 -> Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + random.nextInt(40)));
                case 2, 3 -> PIECES.get(random.nextInt(PIECES.size()));
                default -> new byte[] {(byte) ((at < bytes.length ? bytes[at] : 0) ^ (1 << random.nextInt(8)))};
            };
            int end = Math.min(bytes.length, at + (random.nextInt(3) == 0 ? random.nextInt(12) : piece.length));
            byte[] mutant = ByteBuffer.allocate(at + piece.length + bytes.length - end)
                    .put(bytes, 0, at)
                    .put(piece)
                    .put(bytes, end, bytes.length - end)
                    .array();
            return random.nextInt(4) == 0 ? mutate(mutant) : mutant;
        }
    }
}
