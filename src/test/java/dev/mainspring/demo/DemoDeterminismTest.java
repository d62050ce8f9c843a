package dev.mainspring.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.demo.Rules.Round;
import dev.mainspring.engine.Engine;
import dev.mainspring.engine.EngineRuntime;
import dev.mainspring.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.StringUtils;

/** Plays a game that was recorded from the executable jar, in a window, on JDK 17. */
@Timeout(120)
class DemoDeterminismTest {
    private static final Path RECORDING = Path.of("src/test/resources/files/demo.replay");

    private static ConfigurableApplicationContext play(String... more) {
        String[] settings = {"--mainspring.demo.birds=500", "--mainspring.replay.play=" + RECORDING};
        return new SpringApplicationBuilder(Demo.class)
                .web(WebApplicationType.NONE)
                .run(StringUtils.concatenateStringArrays(settings, more));
    }

    /** Keeps the seed and the keys, and takes today's checksums. */
    private static void regenerate(Path fresh) throws IOException {
        try (ConfigurableApplicationContext demo =
                play("--mainspring.replay.verify=false", "--mainspring.replay.record=" + fresh)) {
            assertThat(demo.getBean(Engine.class).exited().join()).isZero();
        }
        Files.copy(fresh, RECORDING, StandardCopyOption.REPLACE_EXISTING);
    }

    @Test
    void aPlayedGameReplaysHeadlessToTheSameChecksums(@TempDir Path folder) throws IOException {
        if (Boolean.getBoolean("regenerate")) {
            regenerate(folder.resolve("demo.replay"));
        }
        try (ConfigurableApplicationContext demo = play()) {
            int code = demo.getBean(Engine.class).exited().join();

            assertThat(demo.getBean(EngineRuntime.class)
                            .failure()
                            .map(failure -> failure.cause().getMessage()))
                    .as(
                            "If the demo was meant to change: mvn -Dquick test -Dtest=DemoDeterminismTest -Dregenerate=true")
                    .isEmpty();
            assertThat(code).isZero();
            assertThat(demo.getBean(World.class).query(Round.class).single().secondsLeft())
                    .isLessThan(Round.SECONDS - 5);
        }
    }
}
