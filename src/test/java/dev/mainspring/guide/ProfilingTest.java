package dev.mainspring.guide;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.engine.profile.SystemFigures;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(ProfilingTest.Hud.class)
class ProfilingTest {

    record Health(int points) implements EntityComponent {}

    record Label(String text) implements EntityComponent {}

    static class Hud {
        @System(STARTUP)
        void populate(Commands commands) {
            for (int i = 0; i < 1000; i++) {
                commands.spawn(new Health(100), new Label(""));
            }
        }

        @System(UPDATE)
        void label(Health health, Mut<Label> label) {
            label.set(new Label("HP " + health.points()));
        }
    }

    @Test
    void aSystemThatBuildsAStringForEachRowShowsItsGarbage(@Autowired EngineTester engine) {
        engine.tick(120);

        SystemFigures label = engine.profile().system("hud.label");
        assertThat(label.count()).isEqualTo(120);
        assertThat(label.rowsPerCall()).isEqualTo(1000);
        assertThat(label.bytesPerCall()).isGreaterThan(24 * 1000);
    }
}
