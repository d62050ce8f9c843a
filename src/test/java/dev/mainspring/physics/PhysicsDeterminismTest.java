package dev.mainspring.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mainspring.autoconfigure.FilesAutoConfiguration;
import dev.mainspring.scene.Saves;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs on each JDK. */
class PhysicsDeterminismTest {

    private static final int TICKS = 360;

    /** Recordings hold checksums, so a change to this number breaks every recording of a game with physics. */
    private static final long AFTER_600_TICKS = -8361369043356333503L;

    private static Lab junkyard(int seed) {
        return new Lab(Junkyard.class, FilesAutoConfiguration.class, "mainspring.seed=" + seed);
    }

    private static List<Long> checksums(Lab lab, int ticks) {
        List<Long> checksums = new ArrayList<>();
        lab.tick(ticks, () -> checksums.add(lab.world.checksum()));
        return checksums;
    }

    static IntStream seeds() {
        return IntStream.range(10, Boolean.getBoolean("endurance") ? 110 : 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRunThatIsRolledBackAgainAndAgainEqualsAStraightOne(int seed) {
        try (Lab straight = junkyard(seed);
                Lab rolled = junkyard(seed)) {
            List<Long> expected = checksums(straight, TICKS + 20);
            Random random = new Random(seed);
            for (int tick = 0; tick < TICKS; tick++) {
                if (random.nextInt(3) == 0) {
                    long before = rolled.world.checksum();
                    Snapshot snapshot = rolled.world.snapshot();
                    rolled.tick(random.nextInt(9));
                    rolled.world.restore(snapshot);
                    assertThat(rolled.world.checksum()).isEqualTo(before);
                }
                assertThat(checksums(rolled, 1)).as("tick %d", tick + 1).containsExactly(expected.get(tick));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSaveInMidCollisionContinuesInAnotherEngine(int seed, @TempDir Path folder) {
        try (Lab original = junkyard(seed)) {
            for (int round = 0; round < 3; round++) {
                original.tick(20 + 50 * round);
                original.app.bean(Saves.class).save(folder.resolve("yard.save"));
                try (Lab loaded = junkyard(99)) {
                    loaded.tick(5 * round);
                    loaded.app.bean(Saves.class).load(folder.resolve("yard.save"));
                    assertThat(checksums(loaded, 40)).isEqualTo(checksums(original, 40));
                }
            }
        }
    }

    @Test
    void everyContactHasEndedOnceAllCollidersAreGone() {
        try (Lab lab = junkyard(1)) {
            lab.tick(200);
            assertThat(lab.world.query(Junkyard.Ledger.class).single().open()).isGreaterThan(20);
            lab.world.query(Entity.class).stream().toList().forEach(entity -> lab.world.remove(entity, Collider.class));
            lab.tick(1);
            assertThat(lab.world.query(Junkyard.Ledger.class).single().open()).isZero();
        }
    }

    @Test
    void theResultIsTheSameOnEveryJdkAndProcessor() {
        try (Lab lab = junkyard(1)) {
            lab.tick(600);
            assertThat(lab.world.checksum()).isEqualTo(AFTER_600_TICKS);
        }
    }

    /** The file was saved in tick 100 of the run above, on JDK 17. */
    @Test
    void aStoredSaveContinuesToTheSameResult() {
        try (Lab lab = junkyard(99)) {
            lab.app.bean(Saves.class).load(Path.of("src/test/resources/files/junkyard-v2.save"));
            lab.tick(500);
            assertThat(lab.world.checksum()).isEqualTo(AFTER_600_TICKS);
        }
    }
}
