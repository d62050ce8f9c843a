package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.PRE_UPDATE;
import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.WorldLoaded;
import dev.mainspring.input.Input;
import dev.mainspring.input.Key;
import dev.mainspring.message.MessageReader;
import dev.mainspring.scene.Saves;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest({SavesGuideTest.Scoring.class, SavesGuideTest.QuickSave.class})
class SavesGuideTest {

    record Score(int points) implements EntityComponent {}

    static class Scoring {
        String label = ""; // a cache: not saved

        @System(STARTUP)
        void open(Commands commands) {
            commands.spawn(new Score(0)); // state: saved, since it is a component
        }

        @System(UPDATE)
        void count(Mut<Score> score) {
            score.set(new Score(score.get().points() + 1));
        }

        @System(PRE_UPDATE)
        void rebuild(MessageReader<WorldLoaded> loads, Query<Score> score) {
            loads.forEach(load -> label = "Loaded with " + score.single().points());
        }
    }

    static class QuickSave {
        Path file = Path.of("quick.save");

        @System(UPDATE)
        void keys(Input input, Saves saves) {
            if (input.wasPressed(Key.F5)) {
                saves.save(file);
            } else if (input.wasPressed(Key.F9) && Files.exists(file)) {
                saves.load(file);
            }
        }
    }

    @Test
    void aComponentComesBackAndACacheIsRebuilt(
            @Autowired EngineTester engine,
            @Autowired Scoring scoring,
            @Autowired QuickSave keys,
            @TempDir Path folder) {
        keys.file = folder.resolve("quick.save");
        engine.tick(4);
        engine.tap(Key.F5);
        engine.tick(10);
        engine.tap(Key.F9);
        engine.tick(2);

        assertThat(scoring.label).isEqualTo("Loaded with 5");
        assertThat(engine.world().query(Score.class).single()).isEqualTo(new Score(6));
    }
}
