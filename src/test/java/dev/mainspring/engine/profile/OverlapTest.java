package dev.mainspring.engine.profile;

import static dev.mainspring.annotation.Phase.STARTUP;
import static dev.mainspring.annotation.Phase.UPDATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.annotation.System;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Commands;
import dev.mainspring.world.EntityComponent;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

@MainspringTest(OverlapTest.Pair.class)
class OverlapTest {

    record Cell(int value) implements EntityComponent {}

    static class Pair {
        volatile Object garbage;

        @System(STARTUP)
        void fill(Commands commands) {
            for (int i = 0; i < 1000; i++) {
                commands.spawn(new Cell(i));
            }
        }

        @System(value = UPDATE, parallel = true)
        void messy(Cell cell) {
            garbage = new long[14];
        }

        @System(value = UPDATE, parallel = true)
        void tidy(Cell cell) {}
    }

    @Test
    void systemsThatRunSideBySideEachHaveTheirOwnFigures(@Autowired EngineTester engine) {
        engine.tick(200);

        SystemFigures messy = engine.profile().system("pair.messy");
        assertThat(messy.count()).isEqualTo(200);
        assertThat(messy.rowsPerCall()).isEqualTo(1000);
        assertThat(messy.bytesPerCall()).isBetween(128_000L, 160_000L);
        assertThat(engine.profile().system("pair.tidy").bytesPerCall()).isLessThan(32_000);
        assertThat(engine.profile().trace())
                .filteredOn(Profile.Slice::overlapped)
                .isNotEmpty();
    }
}
