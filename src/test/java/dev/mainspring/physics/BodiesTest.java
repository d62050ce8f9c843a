package dev.mainspring.physics;

import static dev.mainspring.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Angles;
import dev.mainspring.math.Vec2;
import dev.mainspring.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodiesTest {

    private static final Collider CRATE = Collider.box(20, 20);

    @AutoClose
    final Lab lab = new Lab();

    static Collider shape(String name) {
        return switch (name) {
            case "box" -> CRATE;
            case "circle" -> Collider.circle(10);
            case "capsule" -> Collider.capsule(40, 20);
            default -> Collider.polygon(v(-10, -10), v(20, -10), v(-10, 10));
        };
    }

    @ParameterizedTest
    @CsvSource({
        "box, false",
        "circle, false",
        "capsule, false",
        "wedge, false",
        "box, true",
        "circle, true",
        "capsule, true"
    })
    void nothingCatchesOnTheJointsBetweenTilesOrEdges(String shape, boolean chain) {
        List<Vec2> points = new ArrayList<>();
        for (int i = -3; i < 200; i++) {
            points.add(v(16 * i, 0));
            if (!chain) {
                lab.spawn(16 * i, -8, Collider.box(16, 16));
                lab.spawn(16 * i, -24, Collider.box(16, 16));
            }
        }
        if (chain) {
            lab.spawn(0, 0, Collider.chain(points));
        }
        for (float speed : new float[] {7, 95, 410, 1300}) {
            Entity puck = lab.thrown(0, 10, shape(shape).withFriction(0), speed, 0);
            lab.tick(120, () -> assertThat(lab.at(puck).y()).isCloseTo(10, within(0.1f)));
            assertThat(lab.rigid(puck).velocity().x()).isCloseTo(speed, within(0.1f + speed / 500));
            lab.world.despawn(puck);
        }
        if (chain) {
            assertThat(lab.contacts).hasSize(7);
        }
    }

    @Test
    void aWallOnATiledFloorStopsEvenATipThatSlidesAlongTheFloor() {
        lab.floor();
        lab.spawn(108, 8, Collider.box(16, 16));
        Entity wedge = lab.thrown(0, 10, shape("wedge").withFriction(0), 60, 0);
        lab.tick(180, () -> assertThat(lab.at(wedge).x()).isLessThan(81));
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "circle", "capsule", "wedge"})
    void fastBodiesStayInsideThinWalls(String shape) {
        lab.spawn(0, 0, Collider.chain(v(-200, -200), v(200, -200), v(200, 200), v(-200, 200)));
        lab.spawn(-200, 0, Collider.box(1, 420), RigidBody.kinematic());
        Random random = new Random(5);
        List<Entity> shots = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            Vec2 velocity = Vec2.fromAngle(random.nextFloat(7)).times(random.nextFloat(500, 30_000));
            Collider collider = shape(shape).withRestitution(random.nextFloat()).withLayers(2, 1);
            RigidBody body = RigidBody.dynamic().withVelocity(velocity).withSpin(random.nextFloat(-30, 30));
            shots.add(lab.world.spawn(Transform.at(0, 0).withScale(i % 2 == 0 ? 1 : 0.2f), collider, body));
        }
        lab.tick(200);
        assertThat(shots).map(lab::at).allMatch(at -> Math.abs(at.x()) < 204 && Math.abs(at.y()) < 204);
    }

    @Test
    void aBulletHitsADynamicBodyAndEachSensorOnItsWay() {
        lab.world.spawn(Gravity.NONE);
        Entity before = lab.spawn(130, 0, Collider.box(1, 50).sensor());
        Entity plank = lab.body(150, 0, Collider.box(2, 50).withDensity(1000));
        lab.spawn(190, 0, Collider.box(1, 50).sensor());
        Entity shot = lab.spawn(
                0,
                0,
                Collider.circle(1),
                RigidBody.dynamic().withVelocity(v(6000, 0)).asBullet());
        lab.tick(4);
        assertThat(lab.contacts)
                .containsExactly(
                        new ContactBegan(before, shot), new ContactEnded(before, shot), new ContactBegan(plank, shot));
    }

    @Test
    void aSleepingStackWakesWhenAnythingAboutItChanges() {
        Entity floor = lab.floor();
        Entity low = lab.body(0, 10, CRATE), high = lab.body(0, 30, CRATE), apart = lab.body(200, 10, CRATE);
        List<Runnable> changes = List.of(
                () -> lab.change(low, RigidBody.class, body -> body.withImpulse(v(0, 5))),
                () -> lab.change(low, Transform.class, at -> at.moveBy(1, 0)),
                () -> lab.change(low, Collider.class, collider -> collider.withDensity(2)),
                () -> lab.change(low, RigidBody.class, body -> body.withGravityScale(2)),
                () -> lab.spawn(19.5, 10, CRATE),
                () -> lab.world.despawn(low));
        for (Runnable change : changes) {
            lab.tick(120);
            lab.change(high, RigidBody.class, body -> body);
            lab.tick(1);
            assertThat(lab.rigid(high).isAsleep()).isTrue();
            change.run();
            lab.tick(1);
            assertThat(lab.rigid(high).isAsleep()).isFalse();
            assertThat(lab.rigid(apart).isAsleep()).isTrue();
        }
        lab.world.remove(floor, Collider.class);
        lab.tick(30);
        assertThat(lab.at(apart).y()).isLessThan(-40);
    }

    @Test
    void aBodyThatIsMovedInAnyTickNeverSleepsInTheAir() {
        lab.floor();
        List<Entity> crates = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            crates.add(lab.body(40 * i, 10, CRATE));
        }
        for (Entity crate : crates) {
            lab.tick(1);
            lab.change(crate, Transform.class, at -> at.moveBy(0, 50));
        }
        lab.tick(90);
        assertThat(crates).allMatch(crate -> lab.at(crate).y() < 11);
    }

    @Test
    void aWorldCanChangeItsGravity() {
        lab.floor();
        Entity crate = lab.body(0, 10, CRATE);
        lab.tick(60);
        lab.world.spawn(new Gravity(0, 2));
        lab.tick(60);
        assertThat(lab.at(crate).y()).isCloseTo(60, within(1f));
        lab.world.spawn(Gravity.NONE);
        assertThatThrownBy(() -> lab.tick(1)).hasMessageContaining("2 entities have a Gravity");
    }

    @Test
    void aSlowKinematicBodyCarriesWhatSleptOnIt() {
        Entity belt = lab.spawn(0, -10, Collider.box(400, 20), RigidBody.kinematic());
        Entity crate = lab.body(0, 10, CRATE);
        lab.tick(60);
        lab.world.insert(belt, RigidBody.kinematic().withVelocity(v(1, 1)));
        lab.tick(300);
        assertThat(lab.at(crate).position().distanceTo(v(5, 15))).isLessThan(0.1f);
    }

    @Test
    void aOneWayPlatformLetsABodyUpAndThenHoldsIt() {
        lab.floor();
        Entity shelf = lab.spawn(0, 60, Collider.box(200, 10).oneWay());
        Entity high = lab.thrown(-50, 10, CRATE, 0, 400), low = lab.thrown(50, 10, CRATE, 0, 240);
        lab.tick(180);
        assertThat(lab.at(high).y()).isCloseTo(75, within(0.1f));
        assertThat(lab.at(low).y()).isCloseTo(10, within(0.1f));
        assertThat(lab.contacts)
                .filteredOn(contact -> contact.involves(shelf))
                .containsExactly(new ContactBegan(shelf, high));
    }

    @Test
    void layersChooseWhatCollides() {
        lab.spawn(0, -10, Collider.box(400, 20).withLayers(2, 1 | 4));
        Entity held = lab.body(0, 10, CRATE.withLayers(4));
        Entity unwanted = lab.body(50, 10, CRATE.withLayers(8)), unwilling = lab.body(90, 10, CRATE.withLayers(1, 1));
        lab.tick(30);
        assertThat(List.of(held, unwanted, unwilling))
                .map(crate -> lab.at(crate).y() > 0)
                .containsExactly(true, false, false);
    }

    @Test
    void childrenMakeACompoundShapeThatTurnsAroundItsCentreOfMass() {
        lab.floor();
        Entity table = lab.world.spawn(Transform.at(0, 100).withScale(2), RigidBody.dynamic());
        Entity left = lab.spawn(-20, -10, Collider.box(4, 20)), right = lab.spawn(20, -10, Collider.box(4, 20));
        List.of(left, right, lab.spawn(0, 2, Collider.box(50, 4))).forEach(part -> lab.world.setParent(part, table));
        lab.tick(120);
        assertThat(lab.at(table).y()).isCloseTo(40, within(0.1f));
        assertThat(lab.at(left)).isEqualTo(Transform.at(-20, -10));
        assertThat(lab.contacts).map(ContactMessage::b).containsExactly(left, right);

        lab.world.despawn(right);
        lab.tick(120);
        assertThat(lab.at(table).rotation()).isLessThan(-0.3f);
    }

    @Test
    void aBodyUnderAPlainParentLivesInWorldCoordinates() {
        Entity level = lab.world.spawn(Transform.at(100, 50).withRotation(Angles.PI / 2));
        Entity floor = lab.spawn(-10, 0, Collider.box(20, 400)), crate = lab.body(60, 0, CRATE);
        List.of(floor, crate).forEach(child -> lab.world.setParent(child, level));
        lab.tick(120);
        assertThat(lab.at(crate).position().distanceTo(v(10, 0))).isLessThan(0.1f);
        assertThat(lab.rigid(crate).isAsleep()).isTrue();

        lab.change(level, Transform.class, at -> at.moveBy(1000, 0));
        lab.ask(space -> assertThat(space.overlapping(v(1100, 40))).containsExactly(floor));
    }

    @Test
    void eachContactThatBeginsEndsOnce() {
        Entity floor = lab.floor();
        Entity gate = lab.spawn(0, 60, Collider.box(100, 10).sensor());
        Entity ball = lab.body(0, 100, Collider.circle(8));
        lab.tick(120);
        lab.world.insert(ball, Collider.box(16, 16));
        lab.tick(60);
        lab.world.despawn(ball);
        lab.body(300, 5000, CRATE);
        lab.tick(2);
        assertThat(lab.contacts)
                .containsExactly(
                        new ContactBegan(gate, ball),
                        new ContactEnded(gate, ball),
                        new ContactBegan(floor, ball),
                        new ContactEnded(floor, ball));
        assertThat(lab.contacts.get(0).other(ball)).isEqualTo(gate);
    }

    @Test
    void aSensorThatASystemMovesNeedsNoBody() {
        Entity target = lab.spawn(50, 0, CRATE),
                torch = lab.spawn(0, 0, Collider.circle(5).sensor());
        lab.tick(20, () -> lab.change(torch, Transform.class, at -> at.moveBy(5, 0)));
        assertThat(lab.contacts).containsExactly(new ContactBegan(target, torch), new ContactEnded(target, torch));
    }

    @Test
    void whatCannotWorkIsRefusedWithItsCure() {
        assertThatThrownBy(() -> Collider.circle(0)).hasMessageContaining("Collider.radius cannot be 0.0");
        assertThatThrownBy(() -> Collider.box(1, Float.NaN)).hasMessageContaining("Collider.height");
        assertThatThrownBy(() -> Collider.polygon(v(0, 0), v(1, 1), v(2, 2))).hasMessageContaining("no area");
        assertThatThrownBy(() -> Collider.polygon(v(0, 0), v(4, 0), v(1, 1), v(0, 4)))
                .hasMessageContaining("not convex");
        assertThatThrownBy(() -> Collider.polygon(v(0, 0), v(4, 4), v(4, 0), v(0, 4)))
                .hasMessageContaining("not convex");
        assertThatThrownBy(() -> Collider.chain(v(0, 0), v(0, 0))).hasMessageContaining("twice in a row");
        assertThatThrownBy(() -> Collider.chain(v(0, 0), v(Double.NaN, 0))).hasMessageContaining("finite");
        assertThatThrownBy(() -> RigidBody.dynamic().withVelocity(v(Double.NaN, 0)))
                .hasMessageContaining("RigidBody.velocity");
        assertThatThrownBy(() -> Mover.walking().withMaxSlope(45)).hasMessageContaining("radians");
        assertThatThrownBy(() -> Joint.DEFAULT.withLimits(1, -1)).hasMessageContaining("Joint.upper");
        assertThatThrownBy(() -> new Lab("mainspring.physics.gravity=-9.81"))
                .hasStackTraceContaining("two finite numbers");
        lab.world.spawn(CRATE, RigidBody.dynamic());
        assertThatThrownBy(() -> lab.tick(1)).hasMessageContaining("has a RigidBody but no Transform");
    }
}
