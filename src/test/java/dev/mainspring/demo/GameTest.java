package dev.mainspring.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.audio.Sound;
import dev.mainspring.demo.Crows.Crow;
import dev.mainspring.demo.Effects.Fading;
import dev.mainspring.demo.Flock.Golden;
import dev.mainspring.demo.Flock.Starling;
import dev.mainspring.demo.Hunt.Dived;
import dev.mainspring.demo.Hunt.Hawk;
import dev.mainspring.demo.Rules.Round;
import dev.mainspring.graphics.Picture;
import dev.mainspring.graphics.Transform;
import dev.mainspring.input.Key;
import dev.mainspring.test.EngineTester;
import dev.mainspring.test.MainspringTest;
import dev.mainspring.world.Entity;
import dev.mainspring.world.Snapshot;
import dev.mainspring.world.With;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

/** Plays the game with keys, and checks what is drawn and heard. */
@MainspringTest(
        value = {Flock.class, Level.class, Rules.class, Hunt.class, Crows.class, Effects.class, Sounds.class, Hud.class
        },
        properties = "mainspring.demo.birds=200")
@ExtendWith(OutputCaptureExtension.class)
class GameTest {

    @With(Hawk.class)
    record Player(Entity entity, Transform at, Velocity velocity) {}

    @With(Starling.class)
    record Bird(Entity entity, Transform at, @Nullable Golden golden) {}

    @Autowired
    EngineTester engine;

    @Test
    void theFlockFliesBehindTheMenuToMusicWithNoInput(CapturedOutput output) {
        List<Bird> before = birds();
        engine.tick(60);
        assertThat(birds()).hasSize(200).doesNotContainAnyElementsOf(before);
        Picture picture = engine.frame();
        assertThat(picture.texts())
                .contains("MURMURATION", "Press ENTER to hunt")
                .doesNotContain("PAUSED", "GAME OVER");
        assertThat(picture.sprites()).hasSizeGreaterThan(200);
        assertThat(engine.heard()).containsExactly(Sounds.MUSIC.looped());
        assertThat(output.getAll()).doesNotContain("ERROR");
    }

    @Test
    void theHawkTurnsWhereTheKeysPointAndNeverLeavesTheScreen() {
        hit(Key.ENTER);
        assertThat(engine.frame().texts()).containsExactly("2:00", "SCORE 0", "BEST 0");
        engine.press(Key.W);
        engine.tick(30);
        assertThat(player().velocity().heading()).isCloseTo((float) Math.PI / 2, within(0.01f));
        engine.press(Key.SPACE);
        for (int tick = 0; tick < 600; tick++) {
            engine.tick();
            assertThat(player().at().y()).isLessThan(Sky.HEIGHT / 2);
        }
    }

    @Test
    void onlyADiveCatchesAndTheFlockKeepsItsSize() {
        hit(Key.ENTER);
        putInTheWay(bird(false), 5);
        engine.tick(3);
        assertThat(round().score()).isZero();
        putInTheWay(bird(true), 40);
        hit(Key.SPACE);
        engine.tick(3);
        assertThat(round().score()).isBetween(250, 260);
        assertThat(engine.frame().texts()).contains("SCORE " + round().score(), "+250");
        assertThat(heard()).contains(Sounds.DIVE.location(), Sounds.GOLD.location());
        assertThat(birds()).hasSize(200);
        engine.tick(120);
        assertThat(engine.world().query(Fading.class).count()).isZero();
    }

    @Test
    void theHawkMustRecoverBetweenDives() {
        hit(Key.ENTER);
        for (int i = 0; i < 50; i++) {
            hit(Key.SPACE);
        }
        assertThat(engine.sent(Dived.class)).hasSize(2);
    }

    @Test
    void aCrowCostsALifeAndDivingAtOneWinsItBack() {
        hit(Key.ENTER);
        putInTheWay(crow(), 20);
        putInTheWay(crow(), 20);
        engine.tick();
        assertThat(round().lives()).isEqualTo(2);
        assertThat(heard()).contains(Sounds.HURT.location());
        hit(Key.SPACE);
        assertThat(round().lives()).isEqualTo(3);
        assertThat(round().score()).isBetween(100, 110);
        assertThat(engine.world().query(Crow.class).count()).isZero();
    }

    @Test
    void aPauseHoldsEverythingUntilTheSameKeyEndsIt() {
        hit(Key.ENTER);
        hit(Key.ESCAPE);
        List<Object> paused = List.of(birds(), player(), round());
        hit(Key.SPACE);
        engine.tick(200);
        assertThat(List.of(birds(), player(), round())).isEqualTo(paused);
        assertThat(engine.frame().texts()).contains("PAUSED");
        hit(Key.ESCAPE);
        assertThat(engine.frame().texts()).doesNotContain("PAUSED");
        assertThat(List.of(birds(), player(), round())).doesNotContainAnyElementsOf(paused);
        assertThat(engine.sent(Dived.class)).isEmpty();
    }

    @Test
    void quittingFromThePauseLeavesNothingOfTheRoundBehind() {
        int entities = engine.world().count();
        hit(Key.ENTER);
        engine.tick(550);
        assertThat(engine.world().query(Crow.class).count()).isOne();
        hit(Key.ESCAPE);
        hit(Key.Q);
        engine.tick(120);
        assertThat(engine.frame().texts()).contains("MURMURATION").doesNotContain("PAUSED");
        assertThat(engine.world().count()).isEqualTo(entities);
    }

    @Test
    void crowsDriveOffAnIdleHawkBeforeNight() {
        hit(Key.ENTER);
        engine.tick(120 * 60);
        assertThat(engine.frame().texts()).contains("GAME OVER", "The crows drove you off.");
        assertThat(heard()).contains(Sounds.CAW.location()).endsWith(Sounds.END.location());
    }

    @Test
    void nightEndsTheRoundAndTheNextKeepsOnlyTheBestScore() {
        hit(Key.ENTER);
        engine.world().query(Entity.class).stream()
                .filter(entity -> engine.world().has(entity, Round.class))
                .forEach(entity -> engine.world().insert(entity, new Round(0.5f, 2, 77, 0)));
        engine.tick(35);
        assertThat(engine.frame().texts()).contains("Night has fallen.", "77", "BEST 77");
        hit(Key.ENTER);
        assertThat(engine.frame().texts()).containsExactly("2:00", "SCORE 0", "BEST 77");
        assertThat(round().lives()).isEqualTo(Round.LIVES);
    }

    @Test
    void aSnapshotHoldsTheWholeGameSoARerunEndsTheSame() {
        hit(Key.ENTER);
        engine.tick(400);
        Snapshot snapshot = engine.world().snapshot();
        long first = playOn();
        engine.world().restore(snapshot);
        assertThat(engine.world().checksum()).isNotEqualTo(first);
        assertThat(playOn()).isEqualTo(first);
    }

    private long playOn() {
        for (Key key : List.of(Key.UP, Key.SPACE, Key.LEFT, Key.SPACE, Key.DOWN, Key.ESCAPE)) {
            engine.press(key);
            engine.tick(50);
            engine.release(key);
        }
        engine.tick();
        return engine.world().checksum();
    }

    /** One tick reads the key, and a change of state comes in the next. */
    private void hit(Key key) {
        engine.tap(key);
        engine.tick(2);
    }

    private void putInTheWay(Entity entity, float ahead) {
        engine.world().insert(entity, player().at().moveBy(ahead, 0));
    }

    private Entity crow() {
        return engine.world().spawn(new Crow(100, 1), new Velocity(-100, 0));
    }

    private Entity bird(boolean golden) {
        return birds().stream()
                .filter(bird -> (bird.golden() != null) == golden)
                .findFirst()
                .orElseThrow()
                .entity();
    }

    private List<Bird> birds() {
        return engine.world().query(Bird.class).stream().toList();
    }

    private Player player() {
        return engine.world().query(Player.class).single();
    }

    private Round round() {
        return engine.world().query(Round.class).single();
    }

    private List<String> heard() {
        return engine.heard().stream().map(Sound::location).toList();
    }
}
