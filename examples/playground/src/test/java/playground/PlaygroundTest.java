package playground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.input.Key;
import dev.mainspring.physics.Mover;
import dev.mainspring.scene.Saves;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(Playground.class)
class PlaygroundTest {

    @Autowired
    EngineTester engine;

    @Test
    void theHeroRunsDownTheRampAndCollectsTwoCoins() {
        engine.press(Key.RIGHT);
        engine.tick(120);

        assertThat(engine.world().query(Playground.Coin.class).count()).isEqualTo(1);
        assertThat(engine.world().query(Mover.class).single().isOnFloor()).isTrue();
    }

    @Test
    void aSaveMadeWhileTheCratesTumbleContinuesToTheSameChecksum(@Autowired Saves saves, @TempDir Path folder) {
        engine.tick(130);
        saves.save(folder.resolve("tumbling.save"));
        engine.tick(300);
        long checksum = engine.world().checksum();

        saves.load(folder.resolve("tumbling.save"));
        engine.tick(300);

        assertThat(engine.world().checksum()).isEqualTo(checksum);
    }
}
