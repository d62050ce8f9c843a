package dev.mainspring.physics;

import static dev.mainspring.physics.Lab.G;
import static dev.mainspring.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.world.Entity;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases that break character controllers, for a capsule and for a box. Both are 12 wide and 30 high. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class MoverTest {

    @Parameter
    boolean round;

    @AutoClose
    final Lab lab = new Lab();

    private Entity hero;

    /** Puts the hero's feet at a point. */
    private void stand(double x, double y) {
        hero = lab.spawn(x, y + 15, round ? Collider.capsule(12, 30) : Collider.box(12, 30), Mover.walking());
        lab.tick(1);
    }

    private void run(float speed, int ticks, Runnable check) {
        for (int i = 0; i < ticks; i++) {
            lab.change(
                    hero,
                    Mover.class,
                    mover -> mover.withVelocity(mover.velocity().withX(speed)));
            lab.tick(1, check);
        }
    }

    private void run(float speed, int ticks) {
        run(speed, ticks, () -> {});
    }

    private void jump(float speed) {
        lab.change(
                hero, Mover.class, mover -> mover.withVelocity(mover.velocity().withY(speed)));
    }

    private Mover mover() {
        return lab.mover(hero);
    }

    private float x() {
        return lab.at(hero).x();
    }

    private float feet() {
        return lab.at(hero).y() - 15;
    }

    private void isOnFloor() {
        assertThat(mover().isOnFloor())
                .as("on the floor at %s, %s", x(), feet())
                .isTrue();
    }

    /** Fills a rectangle, given in tiles of 16. */
    private void tiles(int left, int bottom, int columns, int rows) {
        for (int i = 0; i < columns * rows; i++) {
            lab.spawn(16 * (left + i % columns) + 8, 16 * (bottom + i / columns) + 8, Collider.box(16, 16));
        }
    }

    @Test
    void runsOverSeamsAtFullSpeedAndStandsPerfectlyStill() {
        tiles(-2, -2, 120, 2);
        stand(0, 0);
        for (float speed : new float[] {1, 180, -60, 700}) {
            float start = x();
            run(speed, 120, () -> {
                isOnFloor();
                assertThat(mover().isOnWall()).isFalse();
                assertThat(feet()).isCloseTo(0, within(0.02f));
            });
            assertThat(x() - start).isCloseTo(2 * speed, within(0.05f));
        }
        run(0, 2);
        Transform still = lab.at(hero);
        run(0, 60, () -> assertThat(lab.at(hero)).isEqualTo(still));
    }

    @Test
    void fallsFreelyAlongATiledWallThatItPressesOn() {
        tiles(1, -40, 2, 45);
        for (float press : new float[] {0.5f, 20, 400}) {
            stand(10, 0);
            run(press, 59, () -> assertThat(mover().isOnFloor()).isFalse());
            assertThat(feet()).isCloseTo(-G / 2, within(0.5f));
            assertThat(x()).isCloseTo(10, within(0.07f));
            assertThat(press < 1 || mover().wallNormal().x() < -0.99f).isTrue();
            lab.world.despawn(hero);
        }
    }

    @Test
    void jumpsToTheTextbookHeightOutOfACorner() {
        tiles(-5, -1, 10, 1);
        tiles(2, 0, 1, 20);
        stand(0, 0);
        run(180, 30);
        assertThat(x()).isCloseTo(26, within(0.02f));
        assertThat(mover().isOnWall()).isTrue();
        assertThat(mover().velocity()).isEqualTo(Vec2.ZERO);

        jump(G / 2);
        run(180, 30);
        assertThat(feet()).isCloseTo(G / 8, within(0.1f));
        run(180, 32);
        isOnFloor();
    }

    @Test
    void fitsThroughATunnelAndDownAShaftOfExactlyItsSize() {
        lab.spawn(-3, -200, Collider.box(206, 400));
        lab.spawn(162, -100, Collider.box(100, 400));
        lab.spawn(50, 40, Collider.box(60, 20));
        stand(0, 0);
        run(180, 90);
        assertThat(x()).isCloseTo(106, within(0.1f));
        assertThat(feet()).isLessThan(-100);
    }

    @Test
    void staysOnTheGroundOverAHillInBothDirections() {
        lab.spawn(
                0,
                0,
                Collider.chain(v(-100, 0), v(40, 0), v(140, 100), v(170, 100), v(200, 110), v(310, 0), v(600, 0)));
        stand(0, 0);
        for (float speed : new float[] {120, -120, 480, -480}) {
            run(speed, (int) (60 * 400 / Math.abs(speed)), this::isOnFloor);
            assertThat(x()).isCloseTo(speed > 0 ? 400 : 0, within(2f));
        }
    }

    @Test
    void climbsASlopeOfTilesAndDoesNotCreepDownIt() {
        tiles(-3, -1, 20, 1);
        for (int i = 0; i < 8; i++) {
            lab.spawn(16 * i + 16, 16 * i, Collider.polygon(v(0, 0), v(16, 0), v(16, 16)));
            tiles(i + 1, 0, 1, i);
        }
        stand(0, 0);
        run(100, 60, this::isOnFloor);
        assertThat(x()).isCloseTo(100, within(0.5f));
        Transform there = lab.at(hero);
        run(0, 120);
        assertThat(lab.at(hero).position().distanceTo(there.position())).isLessThan(0.02f);
        assertThat(mover().floorNormal().distanceTo(v(-1, 1).normalized())).isLessThan(0.05f);
        run(-100, 60, this::isOnFloor);
    }

    @Test
    void cannotClimbASteepSlopeAndSlidesOffIt() {
        lab.floor();
        lab.spawn(0, 0, Collider.polygon(v(50, 0), v(150, 0), v(150, 200)));
        stand(0, 0);
        run(200, 90, () -> assertThat(feet()).isLessThan(0.1f));
        assertThat(mover().isOnWall()).isTrue();
        jump(300);
        run(200, 120, () -> assertThat(feet()).isLessThan(300 * 300 / (2 * G) + 0.1f));
        assertThat(feet()).isCloseTo(0, within(0.1f));
    }

    @Test
    void canJumpOutOfAWedgeBetweenSteepSlopes() {
        lab.spawn(0, 0, Collider.chain(v(-100, 250), v(0, 0), v(100, 250)));
        stand(20, 120);
        run(0, 90);
        run(0, 10, this::isOnFloor);
        assertThat(mover().velocity()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void walksUpAndDownSmallStepsButNotUpAHighOne() {
        lab.floor();
        for (int i = 1; i <= 5; i++) {
            lab.spawn(200 + 20 * i, 6 * i - 3, Collider.box(400, 6));
        }
        lab.spawn(300, 35, Collider.box(200, 10));
        stand(0, 0);
        for (float speed : new float[] {30, 240}) {
            run(speed, (int) (60 * 220 / speed), this::isOnFloor);
            assertThat(feet()).isCloseTo(30, within(0.05f));
            assertThat(x()).isBetween(193f, 195f);
            run(-speed, (int) (60 * 194 / speed), this::isOnFloor);
            assertThat(feet()).isCloseTo(0, within(0.05f));
        }
    }

    @Test
    void aCeilingEndsAJumpButNotARun() {
        lab.floor();
        tiles(-2, 3, 30, 1);
        stand(0, 0);
        jump(400);
        run(180, 3);
        assertThat(mover().isOnCeiling()).isTrue();
        assertThat(mover().velocity()).isEqualTo(v(180, 0));
        assertThat(feet()).isCloseTo(18, within(0.1f));
        run(180, 27);
        assertThat(x()).isCloseTo(90, within(0.1f));
        isOnFloor();
    }

    @Test
    void jumpsUpThroughAOneWayPlatformAndDropsThroughItOnRequest() {
        Entity floor = lab.floor();
        Entity shelf = lab.spawn(0, 55, Collider.box(100, 10).oneWay());
        stand(0, 0);
        jump((float) Math.sqrt(2 * G * 58));
        run(0, 90);
        assertThat(mover().floor()).isEqualTo(floor);
        jump((float) Math.sqrt(2 * G * 62));
        run(0, 90);
        assertThat(mover().floor()).isEqualTo(shelf);
        assertThat(feet()).isCloseTo(60, within(0.05f));
        lab.change(hero, Mover.class, Mover::droppingThrough);
        run(0, 90);
        assertThat(mover().floor()).isEqualTo(floor);
    }

    @ParameterizedTest
    @CsvSource({"60, 0, false", "-40, 200, false", "30, -600, false", "50, 300, true", "0, -300, true"})
    void ridesAPlatform(float vx, float vy, boolean oneWay) {
        Collider deck = oneWay ? Collider.box(60, 4).oneWay() : Collider.box(60, 4);
        for (boolean kinematic : new boolean[] {true, false}) {
            Entity lift = lab.spawn(0, -2, deck);
            stand(0, 0);
            if (kinematic) {
                lab.world.insert(lift, RigidBody.kinematic().withVelocity(v(vx, vy)));
            }
            run(0, 60, () -> {
                isOnFloor();
                assertThat(v(x(), feet() - 2).distanceTo(lab.at(lift).position()))
                        .isLessThan(0.05f);
                lab.change(lift, Transform.class, at -> kinematic ? at : at.moveBy(vx / 60, vy / 60));
            });
            List.of(lift, hero).forEach(lab.world::despawn);
        }
    }

    @Test
    void aRisingOneWayPlatformPicksItUp() {
        lab.floor();
        Entity lift = lab.spawn(
                0, -40, Collider.box(60, 4).oneWay(), RigidBody.kinematic().withVelocity(v(0, 200)));
        stand(0, 0);
        run(0, 40);
        assertThat(feet()).isCloseTo(lab.at(lift).y() + 2, within(0.05f));
    }

    @Test
    void aPistonPushesItAndCrushesItButNeverThroughAWall() {
        lab.floor();
        lab.spawn(60, 50, Collider.box(2, 100));
        Entity piston =
                lab.spawn(-60, 50, Collider.box(100, 100), RigidBody.kinematic().withVelocity(v(60, 0)));
        stand(0, 0);
        run(0, 54, () -> assertThat(mover().isCrushed()).isFalse());
        assertThat(x()).isCloseTo(51, within(0.1f));
        run(0, 11);
        assertThat(mover().isCrushed()).isTrue();
        assertThat(x()).isCloseTo(53, within(0.2f));
        lab.world.insert(piston, RigidBody.kinematic().withVelocity(v(-60, 0)));
        run(0, 20);
        assertThat(mover().isCrushed()).isFalse();
        isOnFloor();
    }

    @Test
    void aLiftCrushesItAgainstTheCeiling() {
        lab.spawn(0, -10, Collider.box(100, 20), RigidBody.kinematic().withVelocity(v(0, 60)));
        lab.spawn(0, 51, Collider.box(100, 2));
        stand(0, 0);
        run(0, 26);
        assertThat(mover().isCrushed()).isTrue();
        assertThat(feet()).isCloseTo(20, within(0.2f));
    }

    @ParameterizedTest
    @ValueSource(floats = {-3, -14, -50})
    void getsOutOfTheWallThatItStartsIn(float depth) {
        tiles(-10, -10, 20, 10);
        stand(3, depth);
        run(0, 2);
        assertThat(feet()).isCloseTo(0, within(0.1f));
        assertThat(mover().isCrushed()).isFalse();
        isOnFloor();
    }

    @Test
    void neverFallsThroughAThinFloor() {
        lab.spawn(0, 0, Collider.chain(v(-50, 0), v(50, 0)));
        stand(0, 1000);
        jump(-50_000);
        run(0, 3);
        assertThat(feet()).isCloseTo(0, within(0.05f));
    }

    @Test
    void pushesACrateUpToAWallAndSetsOffSensors() {
        lab.floor();
        lab.spawn(210, 50, Collider.box(20, 100));
        Entity crate = lab.body(50, 12, Collider.box(24, 24)),
                coin = lab.spawn(20, 25, Collider.circle(3).sensor());
        stand(0, 0);
        run(0, 60);
        run(100, 60);
        assertThat(x()).isBetween(90f, 100f);
        run(100, 120);
        assertThat(lab.at(crate).x()).isCloseTo(188, within(0.5f));
        assertThat(x()).isCloseTo(170, within(0.5f));
        assertThat(lab.contacts)
                .filteredOn(contact -> contact.involves(coin))
                .containsExactly(new ContactBegan(coin, hero), new ContactEnded(coin, hero));
    }

    @Test
    void tipsASeesawAndStaysOnIt() {
        Entity plank = lab.body(0, -2, Collider.box(200, 4));
        lab.world.spawn(Joint.hinge(Entity.NONE, plank, v(0, -2)).withLimits(-0.3f, 0.3f));
        lab.tick(60);
        stand(70, 0);
        run(0, 120, this::isOnFloor);
        assertThat(lab.at(plank).rotation()).isCloseTo(-0.3f, within(0.02f));
        assertThat(lab.rigid(plank).isAsleep()).isTrue();
    }

    @Test
    void floatsAlongWallsIntoACorner() {
        tiles(2, -5, 1, 15);
        tiles(-5, 9, 7, 1);
        stand(0, 0);
        for (int i = 0; i < 120; i++) {
            lab.world.insert(hero, Mover.floating().withVelocity(v(90, 90)));
            lab.tick(1);
            assertThat(feet()).isCloseTo(Math.min(114, 1.5f * (i + 1)), within(0.2f));
        }
        assertThat(x()).isCloseTo(26, within(0.07f));
        assertThat(mover().velocity().length()).isLessThan(0.01f);
        assertThat(mover().isOnFloor()).isFalse();
    }

    @Test
    void walksOnTheCeilingWhenGravityPointsUp() {
        lab.world.spawn(new Gravity(0, 9.81f));
        lab.spawn(0, 60, Collider.box(800, 20));
        stand(0, 0);
        run(60, 60);
        isOnFloor();
        assertThat(lab.at(hero).position().distanceTo(v(60, 35))).isLessThan(0.05f);
    }
}
