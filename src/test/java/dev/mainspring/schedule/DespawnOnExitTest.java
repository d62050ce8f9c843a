package dev.mainspring.schedule;

import static dev.mainspring.annotation.Phase.STARTUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.scene.Alias;
import dev.mainspring.scene.BadFileException;
import dev.mainspring.scene.Saves;
import dev.mainspring.scene.Scenes;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.FileSystemResource;

@ExtendWith(OutputCaptureExtension.class)
class DespawnOnExitTest {

    @Alias("Page")
    enum Screen {
        @Alias("LEVEL")
        IN_GAME,
        MENU
    }

    static class Game {
        final State<Screen> screen = State.of(Screen.IN_GAME);

        @Bean
        State<Screen> screen() {
            return screen;
        }

        @System(STARTUP)
        void open(Commands commands, @Value("${scope:IN_GAME}") String scope) {
            commands.spawn(new DespawnOnExit(scope));
            commands.spawn(new DespawnOnExit("menu"));
        }
    }

    private static int countAfterLeaving(TestApp app) {
        app.bean(Game.class).screen.set(Screen.MENU);
        app.tick(1);
        return app.world().count();
    }

    @ParameterizedTest
    @ValueSource(strings = {"IN_GAME", "in-game", "InGame", "screen.in_game", "LEVEL", "Screen.level", "Page.LEVEL"})
    void theConstantIsMatchedInAnySpellingAndByItsAliases(String scope) {
        try (TestApp app = TestApp.start(Game.class, "scope=" + scope)) {
            assertThat(countAfterLeaving(app)).isOne();
        }
    }

    @Test
    void aMisspeltConstantFailsStartUpOrElseTheNextChangeOfState() {
        assertThatThrownBy(() -> TestApp.start(Game.class, "scope=IN_GAEM"))
                .rootCause()
                .hasMessageContainingAll("DespawnOnExit", "'IN_GAEM'", "Did you mean 'IN_GAME'?");
        try (TestApp app = TestApp.start(Game.class)) {
            app.world().spawn(new DespawnOnExit("MENO"));
            assertThatThrownBy(() -> countAfterLeaving(app)).hasMessageContaining("Did you mean 'MENU'?");
        }
    }

    @Test
    void aSceneWithAMisspeltConstantIsRefusedAndTheGameGoesOn(@TempDir Path folder) throws IOException {
        Path scene = Files.writeString(
                folder.resolve("level.yaml"), "entities:\n  - components:\n      DespawnOnExit: meno\n");
        try (TestApp app = TestApp.start(Game.class, FilesAutoConfiguration.class)) {
            int before = app.world().count();
            assertThatThrownBy(() -> app.bean(Scenes.class).spawn(new FileSystemResource(scene)))
                    .isInstanceOf(BadFileException.class)
                    .hasMessageContainingAll("level.yaml", "Did you mean 'MENU'?");
            assertThat(app.world().count()).isEqualTo(before);
        }
    }

    @Test
    void aSaveWhoseConstantTheCodeHasLostStaysPlayable(@TempDir Path folder, CapturedOutput output) {
        Path file = folder.resolve("old.save");
        try (TestApp app = TestApp.start(Game.class, FilesAutoConfiguration.class)) {
            app.world().spawn(new DespawnOnExit("Screen.CREDITS"));
            app.bean(Saves.class).save(file);
        }
        try (TestApp app = TestApp.start(Game.class, FilesAutoConfiguration.class)) {
            app.bean(Saves.class).load(file);

            assertThat(countAfterLeaving(app)).isEqualTo(2);
            assertThat(output).containsOnlyOnce("DespawnOnExit names 'Screen.CREDITS'");
        }
    }
}
