package dev.mainspring.physics;

import static dev.mainspring.physics.Lab.G;
import static dev.mainspring.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Angles;
import dev.mainspring.world.Entity;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class JointsTest {

    private static final Collider PLANK = Collider.box(100, 10);

    @AutoClose
    final Lab lab = new Lab();

    @Test
    void aSwingingChainKeepsItsLength() {
        Entity link = Entity.NONE;
        for (int i = 0; i < 20; i++) {
            Entity next = lab.body(20 * i + 10, 0, Collider.capsule(24, 6));
            lab.world.spawn(Joint.hinge(link, next, v(20 * i, 0)));
            link = next;
        }
        Entity last = link;
        lab.tick(600, () -> assertThat(lab.at(last).position().length()).isLessThan(390 * 1.02f));
        assertThat(lab.at(last).y()).isLessThan(-50);
    }

    @Test
    void aMotorKeepsItsSpeedUnlessItIsTooWeak() {
        Entity strong = lab.body(50, 0, PLANK), weak = lab.body(1050, 0, PLANK), slow = lab.body(2000, 0, PLANK);
        float weight = 0.4f * G * 50;
        lab.world.spawn(Joint.hinge(Entity.NONE, strong, v(0, 0)).withMotor(2));
        lab.world.spawn(Joint.hinge(Entity.NONE, weak, v(1000, 0)).withMotor(2, 0.9f * weight));
        lab.world.spawn(Joint.hinge(Entity.NONE, slow, v(2000, 0)).withMotor(0.01f));
        lab.tick(300, () -> assertThat(lab.at(weak).rotation()).isLessThan(0.01f));
        assertThat(lab.at(strong).rotation()).isCloseTo(Angles.wrap(10), within(0.1f));
        assertThat(lab.at(slow).rotation()).isCloseTo(0.05f, within(0.001f));
    }

    @Test
    void limitsHoldAgainstGravityAndMotors() {
        Entity post = lab.spawn(0, 0), arm = lab.body(50, 0, PLANK);
        Entity hinge = lab.world.spawn(Joint.hinge(post, arm, v(0, 0)).withLimits(-0.5f, 1));
        lab.tick(120);
        assertThat(lab.at(arm).rotation()).isCloseTo(-0.5f, within(0.01f));
        assertThat(lab.rigid(arm).isAsleep()).isTrue();

        lab.change(hinge, Joint.class, joint -> joint.withMotor(3));
        lab.tick(120);
        assertThat(lab.at(arm).rotation()).isCloseTo(1, within(0.01f));
    }

    @Test
    void aSliderMovesOnlyAlongItsAxis() {
        Entity cart = lab.body(0, 0, PLANK);
        Entity rail = lab.world.spawn(
                Joint.slider(Entity.NONE, cart, v(30, 0), v(3, 4)).withLimits(-50, 100));
        lab.tick(120);
        assertThat(lab.at(cart).position().distanceTo(v(-30, -40))).isLessThan(0.1f);

        lab.change(rail, Joint.class, joint -> joint.withMotor(50));
        lab.tick(120);
        assertThat(lab.at(cart).position().distanceTo(v(30, 40))).isLessThan(0.5f);
        assertThat(lab.at(cart).rotation()).isCloseTo(0, within(0.002f));
    }

    @Test
    void aSpringSagsByGravityOverTheSquareOfItsFrequencyAndARopeHangsSlack() {
        Entity sprung = lab.body(0, -100, Collider.circle(5)), roped = lab.body(200, -10, Collider.circle(5));
        lab.world.spawn(Joint.distance(Entity.NONE, sprung, v(0, 0), v(0, -100)).withSpring(1, 0.7f));
        lab.world.spawn(
                Joint.distance(Entity.NONE, roped, v(200, 0), v(200, -10)).withLimits(0, 80));
        lab.tick(240);
        assertThat(lab.at(sprung).y()).isCloseTo(-100 - G / (4 * Angles.PI * Angles.PI), within(0.3f));
        assertThat(lab.at(roped).y()).isCloseTo(-80, within(0.1f));
    }

    @Test
    void aWeldHoldsUntilItOrAnEndIsDespawned() {
        Entity wall = lab.spawn(0, 0, Collider.box(20, 20)),
                beam = lab.body(50, 0, PLANK),
                tip = lab.body(100, 0, Collider.circle(8));
        Entity inner = lab.world.spawn(Joint.weld(wall, beam, v(0, 0))),
                outer = lab.world.spawn(Joint.weld(beam, tip, v(100, 0)));
        lab.tick(120);
        assertThat(lab.at(tip).position().distanceTo(v(100, 0))).isLessThan(1);
        assertThat(lab.contacts).isEmpty();

        lab.world.despawn(wall);
        lab.tick(60);
        assertThat(lab.world.isAlive(inner)).isFalse();
        assertThat(lab.at(tip).y()).isLessThan(-200);

        lab.world.despawn(outer);
        lab.tick(1);
        assertThat(lab.contacts).containsExactly(new ContactBegan(beam, tip));
    }

    @Test
    void aSleepingBodyFollowsAnAnchorThatASystemMoves() {
        Entity hook = lab.spawn(0, 0), lamp = lab.body(0, -50, Collider.circle(5));
        lab.world.spawn(Joint.distance(hook, lamp, v(0, 0), v(0, -50)));
        lab.tick(60);
        assertThat(lab.rigid(lamp).isAsleep()).isTrue();
        lab.world.insert(hook, Transform.at(0, 10));
        lab.tick(60);
        assertThat(lab.at(lamp).y()).isCloseTo(-40, within(0.1f));
    }
}
