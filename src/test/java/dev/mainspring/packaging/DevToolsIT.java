package dev.mainspring.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.support.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library jar under the real DevTools, with virtual threads on, which takes effect from JDK 21. */
class DevToolsIT {

    private static final String GAME = """
            package game;

            import dev.mainspring.Mainspring;
            import dev.mainspring.annotation.Phase;
            import dev.mainspring.annotation.System;
            import dev.mainspring.engine.Engine;
            import dev.mainspring.room.Rooms;
            import dev.mainspring.world.*;

            @org.springframework.boot.autoconfigure.SpringBootApplication
            public class Game {
                record Count(int ticks) implements EntityComponent {}

                static class Match {
                    @System(Phase.STARTUP)
                    void start(Commands commands) { commands.spawn(new Count(0)); }

                    @System(Phase.UPDATE)
                    void count(Mut<Count> count, Lobby lobby) {
                        count.set(new Count(count.get().ticks() + 1));
                        if (count.get().ticks() == 5) { lobby.played(); }
                    }

                    @System(Phase.SHUTDOWN)
                    void end() { java.lang.System.out.println("room VERSION ended"); }
                }

                @org.springframework.stereotype.Component
                @dev.mainspring.annotation.SharedWithRooms
                record Lobby(Engine engine) {
                    @System(Phase.STARTUP)
                    void open(Rooms rooms) { rooms.open("only", Match.class); }

                    void played() {
                        java.lang.System.out.println("room VERSION played");
                        if (VERSION == 2) { engine.exit(42); }
                    }
                }

                public static void main(String[] args) { Mainspring.run(Game.class, args); }
            }
            """;

    @Test
    void aRecompiledGameRestartsInTheSameJvmAndStillExitsWithTheEnginesCode(@TempDir Path folder) throws Exception {
        Jars.requireFullBuild();
        Path classes = Files.createDirectory(folder.resolve("classes"));
        String classPath = Stream.concat(
                        Stream.of(classes, Jars.jar(""), Path.of("target/dependency/spring-boot-devtools.jar"))
                                .map(path -> path.toAbsolutePath().toString()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .filter(entry -> entry.endsWith(".jar")))
                .collect(Collectors.joining(File.pathSeparator));
        compile(folder, classPath, 1);
        List<String> arguments = List.of(
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                "game.Game",
                "--spring.main.web-application-type=none",
                "--spring.threads.virtual.enabled=true",
                "--mainspring.window.enabled=false",
                "--mainspring.rooms.grace-period=100ms");
        try (Child game = new Child(folder, Map.of(), arguments)) {
            game.awaitOutput("room 1 played");
            game.awaitOutput("Running headless");
            compile(folder, classPath, 2);

            assertThat(game.awaitExit()).as(game.output()).isEqualTo(42);
            assertThat(game.output())
                    .containsSubsequence("restartedMain", "room 1 ended", "room 2 played", "room 2 ended")
                    .doesNotContain("ERROR");
        }
    }

    private static void compile(Path folder, String classPath, int version) throws IOException {
        Path source = Files.writeString(folder.resolve("Game.java"), GAME.replace("VERSION", "" + version));
        String[] arguments = {
            "-parameters",
            "-proc:none",
            "-cp",
            classPath,
            "-d",
            folder.resolve("classes").toString(),
            source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
    }
}
