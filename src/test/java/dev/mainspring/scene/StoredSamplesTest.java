package dev.mainspring.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.FileSystemResource;

/**
 * The samples are never written again: every later release must open them whole. Each checksum here is the one that the
 * release which wrote the sample computed.
 */
class StoredSamplesTest {
    private static final Path FILES = Path.of("src/test/resources/files");
    private static final long BAZAAR_AT_47 = -8870382502958906691L;
    private static final long BAZAAR_AT_100 = -1635343017805396875L;

    @Test
    void theSameRunStillHasTheSameChecksum() {
        try (TestEngine engine = new TestEngine(Bazaar.class)) {
            Bazaar.play(engine);
            assertThat(engine.world().checksum()).isEqualTo(BAZAAR_AT_47);
        }
    }

    /** The run from here on depends on the unread messages, the notices, the unseen changes and a pending state. */
    @Test
    void aSaveOfVersionOneGoesOnAsItsRunDid() {
        try (TestEngine engine = new TestEngine(
                Bazaar.class, "mainspring.seed=1", "mainspring.saves.load=" + FILES.resolve("bazaar-v1.save"))) {
            assertThat(engine.world().checksum()).isEqualTo(BAZAAR_AT_47);
            engine.tick(53);
            assertThat(engine.world().checksum()).isEqualTo(BAZAAR_AT_100);
        }
    }

    @Test
    void aRecordingOfVersionOneVerifies() {
        try (TestEngine engine = new TestEngine(
                Bazaar.class, "mainspring.seed=1", "mainspring.replay.play=" + FILES.resolve("bazaar-v1.replay"))) {
            engine.tick(100);
            assertThat(engine.world().checksum()).isEqualTo(BAZAAR_AT_100);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bazaar-v1.yaml", "bazaar-v1.json"})
    void anExportedSceneOfVersionOneSpawnsTheSameWorld(String name) {
        try (TestEngine engine = new TestEngine(Bazaar.class)) {
            engine.bean(Scenes.class).spawn(new FileSystemResource(FILES.resolve(name)));
            assertThat(engine.world().checksum()).isEqualTo(-2643913376535070727L);
        }
    }

    @Test
    void aSaveOfVersionTwoOpensWithItsUnreadMessage() {
        try (TestEngine engine =
                new TestEngine(Observatory.class, "mainspring.saves.load=" + FILES.resolve("observatory-v2.save"))) {
            assertThat(engine.world().checksum()).isEqualTo(6985547657595403013L);
            engine.tick(7);
            assertThat(engine.world().query(Observatory.Nights.class).single().count())
                    .isEqualTo(23);
        }
    }

    /** Its run resumed from a save, loaded that between ticks and in a tick, and was refused another. */
    @Test
    void aRecordingOfVersionTwoVerifiesWithTheSavesThatItHolds() {
        try (TestEngine engine =
                new TestEngine(Observatory.class, "mainspring.replay.play=" + FILES.resolve("observatory-v2.replay"))) {
            engine.tick(20);
            assertThat(engine.world().query(Observatory.Nights.class).single().count())
                    .isEqualTo(1030);
        }
    }

    @Test
    void aSceneWithArraysAndTheValuesOfTheJdkSpawns() {
        try (TestEngine built = new TestEngine(Observatory.class);
                TestEngine spawned =
                        new TestEngine(Harbour.class, "mainspring.scenes=classpath:files/observatory.yaml")) {
            assertThat(spawned.world().checksum()).isEqualTo(built.world().checksum());
        }
    }
}
