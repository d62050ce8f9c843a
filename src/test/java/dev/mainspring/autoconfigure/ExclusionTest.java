package dev.mainspring.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.Mainspring;
import dev.mainspring.clock.EngineClock;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.room.Rooms;
import dev.mainspring.support.Child;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class ExclusionTest {

    @EnableAutoConfiguration
    static class Game {
        public static void main(String[] args) {
            Mainspring.run(Game.class, args);
        }
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                GraphicsAutoConfiguration.class,
                InputAutoConfiguration.class,
                AudioAutoConfiguration.class,
                FilesAutoConfiguration.class,
                MainspringProfilingAutoConfiguration.class,
                MainspringActuatorAutoConfiguration.class
            })
    void theEngineAndItsRoomsRunWithoutAnyOneOfTheOtherParts(Class<?> excluded) {
        new ApplicationContextRunner()
                .withUserConfiguration(Game.class)
                .withPropertyValues(
                        "mainspring.clock.mode=manual", "spring.autoconfigure.exclude=" + excluded.getName())
                .run(context -> {
                    EngineRuntime room =
                            (EngineRuntime) context.getBean(Rooms.class).open("a");
                    context.getBean(EngineClock.class).step(2);

                    assertThat(room.context().time().number()).isEqualTo(2);
                });
    }

    @ParameterizedTest
    @ValueSource(
            classes = {MainspringAutoConfiguration.class, GraphicsAutoConfiguration.class, RoomsAutoConfiguration.class
            })
    void theLauncherNeitherCrashesNorHangs(Class<?> excluded, @TempDir Path folder) throws Exception {
        List<String> arguments = Child.main(
                Game.class, "--mainspring.clock.stop-after=2", "--spring.autoconfigure.exclude=" + excluded.getName());
        try (Child game = new Child(folder, Map.of(), arguments)) {
            assertThat(game.awaitExit()).as(game.output()).isZero();
            assertThat(game.output()).doesNotContain("Exception");
        }
    }
}
