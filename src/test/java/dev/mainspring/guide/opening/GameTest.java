package dev.mainspring.guide.opening;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.support.Child;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameTest {

    @Test
    void theOpeningExampleRunsAsWritten(@TempDir Path folder) throws Exception {
        List<String> arguments =
                Child.main(Game.class, "--mainspring.clock.stop-after=5", "--mainspring.profiling.summary=true");
        try (Child game = new Child(folder, Map.of(), arguments)) {
            assertThat(game.awaitExit()).isZero();
            assertThat(game.output()).contains("headless", "physics.move");
        }
    }
}
