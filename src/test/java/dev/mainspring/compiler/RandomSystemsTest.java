package dev.mainspring.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.support.TestApp;
import dev.mainspring.system.SystemId;
import dev.mainspring.world.query.Compilation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiled systems against the plain call. Their classes have a loader of their own, as under DevTools. */
class RandomSystemsTest {
    private static final int SYSTEMS = 40;
    private static final int TICKS = 4;

    static LongStream seeds() {
        return LongStream.range(
                Long.getLong("seed", 0),
                Long.getLong("seed", 0) + Long.getLong("seeds", Boolean.getBoolean("endurance") ? 250 : 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theyDoWhatThePlainCallDoes(long seed, @TempDir(cleanup = CleanupMode.ON_SUCCESS) Path folder)
            throws Exception {
        Path source = Files.writeString(folder.resolve("Game.java"), RandomSystems.source(seed, SYSTEMS));
        String debug = seed % 4 == 3 ? "-g:source,lines" : "-g";
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                debug,
                                "-parameters",
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-d",
                                folder.toString(),
                                source.toString()))
                .isZero();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> game = loader.loadClass("generated.Game");
            List<String> plain = run(game, false);
            List<String> compiled = run(game, true);
            int same = IntStream.range(0, Math.min(plain.size(), compiled.size()))
                    .filter(i -> !Diary.agree(plain.get(i), compiled.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (same >= 0) {
                assertThat(compiled.subList(Math.max(0, same - 3), Math.min(compiled.size(), same + 3)))
                        .as("entry %d of %s", same, source)
                        .isEqualTo(plain.subList(Math.max(0, same - 3), Math.min(plain.size(), same + 3)));
            }
            assertThat(compiled).hasSizeGreaterThan(100).hasSameSizeAs(plain);
        }
    }

    private static List<String> run(Class<?> game, boolean compile) {
        try (TestApp app = TestApp.start(game, Diary.class, "mainspring.compiler.enabled=" + compile)) {
            Diary diary = app.bean(Diary.class);
            List<Compilation> results = IntStream.range(0, SYSTEMS)
                    .mapToObj(i -> app.bound("game.s" + i).compilation())
                    .toList();
            List<Compilation> refused =
                    results.stream().filter(result -> result.code() == null).toList();
            if (compile) {
                assertThat(refused)
                        .hasSizeLessThan(SYSTEMS / 4)
                        .allSatisfy(result -> assertThat(result.notes().get(0)).contains("too long for the JIT"));
            } else {
                assertThat(refused).hasSize(SYSTEMS);
            }
            for (int tick = 0; tick < TICKS; tick++) {
                for (int i = 0; i < SYSTEMS; i++) {
                    diary.note("s" + i);
                    app.engine().run(SystemId.system("game.s" + i)).join();
                    diary.note(app.world().checksum() + " "
                            + app.bound("game.s" + i).skippedCommands());
                }
                app.clock().step(1);
            }
            return diary.entries;
        }
    }
}
