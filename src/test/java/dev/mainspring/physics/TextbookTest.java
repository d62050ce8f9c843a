package dev.mainspring.physics;

import static dev.mainspring.physics.Lab.G;
import static dev.mainspring.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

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

/** Rigid bodies against the formulas of mechanics. */
class TextbookTest {

    @AutoClose
    final Lab lab = new Lab();

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void aBodyFallsFreelyAtAnyTickRate(int frequency) {
        try (Lab lab = new Lab("mainspring.clock.frequency=" + frequency)) {
            Entity ball = lab.body(0, 0, Collider.circle(8));
            lab.tick(2 * frequency);
            assertThat(lab.at(ball).y()).isCloseTo(-2 * G, withinPercentage(0.3));
            assertThat(lab.rigid(ball).velocity().y()).isCloseTo(-2 * G, withinPercentage(0.01));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.3, 400", "0.6, 200", "0.6, 37", "0.8, 1000", "1, 150"})
    void aBounceKeepsTheSquareOfTheRestitutionOfItsHeight(float restitution, float height) {
        lab.floor();
        Entity ball = lab.body(0, height + 8, Collider.circle(8).withRestitution(restitution));
        while (lab.rigid(ball).velocity().y() <= 0) {
            lab.tick(1);
        }
        while (lab.rigid(ball).velocity().y() > 0) {
            lab.tick(1);
        }
        assertThat(lab.at(ball).y() - 8).isCloseTo(restitution * restitution * height, within(1 + height / 100));
    }

    @Test
    void anElasticBallNeverGainsHeightAndALivelyOneComesToRest() {
        lab.floor();
        Entity elastic = lab.body(0, 108, Collider.circle(8).withRestitution(1));
        Entity lively = lab.body(50, 108, Collider.box(16, 16).withRestitution(0.9f));
        lab.tick(1800, () -> assertThat(lab.at(elastic).y()).isLessThan(110));
        assertThat(lab.rigid(lively).isAsleep()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0.38, 0", "0.42, 1", "0.8, 1"})
    void aBoxSlidesOnlyOnASlopeBeyondTheFrictionLimit(double tangent, int slides) {
        float angle = (float) Math.atan(tangent);
        Vec2 up = Vec2.UP.rotated(angle);
        lab.world.spawn(
                Transform.at(up.times(-10)).withRotation(angle),
                Collider.box(4000, 20).withFriction(0.2f));
        Entity box = lab.world.spawn(
                Transform.at(up.times(10)).withRotation(angle),
                Collider.box(40, 20).withFriction(0.8f),
                RigidBody.dynamic());
        lab.tick(120);
        float speed = slides * 2 * G * (Angles.sin(angle) - 0.4f * Angles.cos(angle));
        assertThat(lab.rigid(box).velocity().length()).isCloseTo(speed, within(0.5f));
        assertThat(lab.at(box).position().distanceTo(up.times(10))).isCloseTo(speed, within(0.3f + speed / 50));
    }

    @Test
    void aDiscThatSlidesEndsUpRollingAtTwoThirdsOfItsSpeed() {
        lab.floor();
        Entity disc = lab.thrown(0, 10, Collider.circle(10), 150, 0);
        lab.tick(90);
        assertThat(lab.rigid(disc).velocity().x()).isCloseTo(100, withinPercentage(1));
        assertThat(lab.rigid(disc).spin()).isCloseTo(-10, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPendulumHasItsPeriodAndKeepsSwinging(boolean hinged) {
        Vec2 start = v(0, -100).rotated(0.1f);
        Entity bob = lab.body(start.x(), start.y(), Collider.circle(3));
        lab.world.spawn(
                hinged ? Joint.hinge(Entity.NONE, bob, Vec2.ZERO) : Joint.distance(Entity.NONE, bob, Vec2.ZERO, start));
        lab.tick((int) Math.round(5.25 * 2 * Math.PI * Math.sqrt(100 / G) * 60));
        assertThat(lab.at(bob).x()).isCloseTo(0, within(0.5f));
        assertThat(lab.rigid(bob).velocity().x()).isCloseTo((float) (-0.1 * Math.sqrt(100 * G)), withinPercentage(3));
    }

    @Test
    void collisionsConserveMomentum() {
        lab.world.spawn(Gravity.NONE);
        Random random = new Random(3);
        List<Entity> bodies = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            Vec2 at = Vec2.fromAngle(i * 0.21f).times(200);
            Collider shape = List.of(Collider.circle(12), Collider.box(20, 14), Collider.capsule(10, 26))
                    .get(i % 3);
            RigidBody body = RigidBody.dynamic()
                    .withMass(1 + random.nextInt(5))
                    .withVelocity(at.times(-random.nextFloat(0.8f, 1.2f)));
            bodies.add(lab.spawn(at.x(), at.y(), shape.withRestitution(random.nextFloat()), body));
        }
        Vec2 before = momentum(bodies);
        lab.tick(180);
        assertThat(lab.contacts).hasSizeGreaterThan(40);
        assertThat(momentum(bodies).distanceTo(before)).isLessThan(0.05f);
    }

    private Vec2 momentum(List<Entity> bodies) {
        return bodies.stream()
                .map(lab::rigid)
                .map(body -> body.velocity().times(body.mass()))
                .reduce(Vec2.ZERO, Vec2::plus);
    }

    @ParameterizedTest
    @ValueSource(floats = {20, 300})
    void equalElasticBallsExchangeTheirVelocities(float speed) {
        lab.world.spawn(Gravity.NONE);
        Entity cue = lab.thrown(0, 0, Collider.circle(8).withRestitution(1), speed, 0);
        Entity red = lab.body(30, 0, Collider.circle(8));
        lab.tick(90);
        assertThat(lab.rigid(cue).velocity().x()).isCloseTo(0, within(0.01f));
        assertThat(lab.rigid(red).velocity().x()).isCloseTo(speed, within(0.01f));
    }

    @Test
    void forcesImpulsesAndDampingFollowNewton() {
        lab.world.spawn(Gravity.NONE);
        // Two square metres, so 2 kg, with an inertia of 2 * (100² + 50²) / 12
        Entity box = lab.spawn(
                0,
                0,
                Collider.box(100, 50),
                RigidBody.dynamic().withImpulse(v(0, 10), v(50, 0)).withForce(v(120, 0)));
        Entity damped = lab.spawn(
                0,
                500,
                Collider.circle(5),
                RigidBody.dynamic().withVelocity(v(100, 0)).withDamping(1));
        Entity drifting = lab.thrown(0, 900, Collider.circle(5), 0.5, 0);
        lab.tick(60);
        assertThat(lab.rigid(box).velocity().distanceTo(v(1, 5))).isLessThan(1e-4f);
        assertThat(lab.rigid(box).spin()).isCloseTo(0.24f, within(1e-5f));
        assertThat(lab.rigid(box).force()).isEqualTo(Vec2.ZERO);
        assertThat(lab.rigid(damped).velocity().x()).isCloseTo(100 / (float) Math.E, withinPercentage(0.5));
        assertThat(lab.rigid(drifting).velocity().x()).isEqualTo(0.5f);
    }

    @ParameterizedTest
    @CsvSource({"16, 60", "1, 15"})
    void aPyramidOf820BoxesStandsWithoutSleep(float size, int seconds) {
        float metre = size == 1 ? 1 : 50;
        try (Lab lab = new Lab("mainspring.physics.sleep=false", "mainspring.physics.units-per-metre=" + metre)) {
            lab.floor();
            Entity top = Entity.NONE;
            for (int row = 0; row < 40; row++) {
                for (int i = 0; i < 40 - row; i++) {
                    top = lab.body((i + row / 2f - 19.5f) * size, (row + 0.5f) * size, Collider.box(size, size));
                }
            }
            lab.tick(seconds * 60);
            assertThat(lab.at(top).position().distanceTo(v(0, 39.5f * size))).isLessThan(0.1f * metre);
            assertThat(lab.world.query(RigidBody.class))
                    .allMatch(body -> body.velocity().length() < 0.01f * metre);
        }
    }

    @Test
    void aTowerOfSmallBoxesStandsAndFallsAsleep() {
        lab.floor();
        Entity top = Entity.NONE;
        for (int i = 0; i < 15; i++) {
            top = lab.body(0, 10 + 20 * i, Collider.box(20, 20));
        }
        lab.tick(600);
        assertThat(lab.at(top).position().distanceTo(v(0, 290))).isLessThan(2);
        assertThat(lab.rigid(top).isAsleep()).isTrue();
    }
}
