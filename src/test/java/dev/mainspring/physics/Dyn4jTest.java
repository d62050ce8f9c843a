package dev.mainspring.physics;

import static dev.mainspring.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Vec2;
import dev.mainspring.world.Entity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Queries against brute force with dyn4j's geometry, and motion against dyn4j's solver. Everything is in metres. */
class Dyn4jTest {

    private record Twin(Collider collider, Convex convex, Transform at) {

        static Twin random(Random random, float field) {
            float a = random.nextFloat(0.2f, 3), b = a + random.nextFloat(0.1f, 2);
            Transform at = Transform.at(random.nextFloat(-field, field), random.nextFloat(-field, field))
                    .withRotation(random.nextFloat(7));
            return switch (random.nextInt(4)) {
                case 0 -> new Twin(Collider.circle(a), Geometry.createCircle(a), at);
                case 1 -> new Twin(Collider.box(a, b), Geometry.createRectangle(a, b), at);
                case 2 -> new Twin(Collider.capsule(b, a), Geometry.createCapsule(b, a), at);
                default ->
                    new Twin(
                            Collider.polygon(v(0, 0), v(1, b), v(a, 0)),
                            Geometry.createPolygon(new Vector2(0, 0), new Vector2(a, 0), new Vector2(1, b)),
                            at);
            };
        }

        Twin movedTo(Vec2 position) {
            return new Twin(collider, convex, at.moveTo(position));
        }

        org.dyn4j.geometry.Transform placed() {
            org.dyn4j.geometry.Transform placed = new org.dyn4j.geometry.Transform();
            placed.rotate(at.rotation());
            placed.translate(at.x(), at.y());
            return placed;
        }

        /** 0 if they overlap. */
        double distanceTo(Twin other) {
            Separation separation = new Separation();
            return new Gjk().distance(convex, placed(), other.convex, other.placed(), separation)
                    ? separation.getDistance()
                    : 0;
        }
    }

    @AutoClose
    final Lab lab = new Lab("mainspring.physics.units-per-metre=1");

    private final Random random = new Random(11);
    private final Map<Entity, Twin> twins = new LinkedHashMap<>();

    /** Adds, moves and removes shapes, so that the trees have a history. */
    private void scatter() {
        lab.world.spawn(Gravity.NONE);
        for (int i = 0; i < 200; i++) {
            Twin twin = Twin.random(random, 40);
            Entity entity = lab.spawn(0, i, twin.collider().withLayers(1 << (i % 2), 0));
            lab.world.insert(entity, i % 3 == 0 ? RigidBody.dynamic() : RigidBody.kinematic());
            twins.put(entity, twin);
        }
        lab.tick(1);
        twins.forEach((entity, twin) -> lab.world.insert(entity, twin.at()));
        List.copyOf(twins.keySet()).subList(0, 40).forEach(entity -> {
            lab.world.despawn(entity);
            twins.remove(entity);
        });
    }

    private Vec2 anywhere() {
        return v(random.nextFloat(-45, 45), random.nextFloat(-45, 45));
    }

    private static Vector2 vector(Vec2 v) {
        return new Vector2(v.x(), v.y());
    }

    @Test
    void raysHitWhatBruteForceHits() {
        scatter();
        lab.ask(space -> {
            for (int i = 0; i < 600; i++) {
                Vec2 from = anywhere(), to = i % 5 == 0 ? anywhere().withX(from.x()) : anywhere();
                int mask = 1 + i % 3;
                Entity expected = null;
                Raycast nearest = new Raycast();
                nearest.setDistance(from.distanceTo(to));
                for (Entity entity : twins.keySet()) {
                    Twin twin = twins.get(entity);
                    Raycast cast = new Raycast();
                    if ((lab.world.get(entity, Collider.class).layers() & mask) != 0
                            && !twin.convex().contains(vector(from), twin.placed())
                            && new Gjk()
                                    .raycast(
                                            new Ray(
                                                    vector(from),
                                                    vector(to.minus(from)).getNormalized()),
                                            0,
                                            twin.convex(),
                                            twin.placed(),
                                            cast)
                            && cast.getDistance() < nearest.getDistance()) {
                        expected = entity;
                        nearest = cast;
                    }
                }
                Optional<Hit> hit = space.raycast(from, to, mask);
                assertThat(hit.map(Hit::entity)).isEqualTo(Optional.ofNullable(expected));
                if (expected != null) {
                    assertThat(nearest.getPoint().distance(vector(hit.get().point())))
                            .isLessThan(0.01);
                    assertThat(nearest.getNormal().distance(vector(hit.get().normal())))
                            .isLessThan(0.05);
                }
            }
        });
    }

    @Test
    void overlapsAreThoseOfBruteForce() {
        scatter();
        lab.ask(space -> {
            for (int i = 0; i < 400; i++) {
                Twin probe = Twin.random(random, 40);
                Vec2 at = probe.at().position();
                assertThat(space.overlapping(at))
                        .isEqualTo(twins.keySet().stream()
                                .filter(entity -> twins.get(entity)
                                        .convex()
                                        .contains(vector(at), twins.get(entity).placed()))
                                .toList());
                assertThat(space.overlapping(probe.collider(), probe.at().rotation(), at, Collider.ALL_LAYERS))
                        .isEqualTo(twins.keySet().stream()
                                .filter(entity -> twins.get(entity).distanceTo(probe) == 0)
                                .toList());
            }
        });
    }

    @Test
    void aCastShapeStopsWhereItFirstTouches() {
        scatter();
        List<Hit> hits = new ArrayList<>();
        lab.ask(space -> {
            for (int i = 0; i < 60; i++) {
                Twin probe = Twin.random(random, 40);
                Vec2 from = probe.at().position(), to = anywhere();
                List<Twin> obstacles = twins.values().stream()
                        .filter(twin -> twin.distanceTo(probe) > 0)
                        .toList();
                Optional<Hit> hit = space.cast(probe.collider(), probe.at().rotation(), from, to, Collider.ALL_LAYERS);
                Vec2 end = from.lerp(to, hit.map(Hit::fraction).orElse(1f));
                for (int step = 1; step < 20; step++) {
                    Twin onTheWay = probe.movedTo(from.lerp(end, step / 20f));
                    assertThat(obstacles).allMatch(twin -> twin.distanceTo(onTheWay) > 0);
                }
                hit.ifPresent(found -> {
                    Twin dot = new Twin(Collider.DEFAULT, Geometry.createCircle(1e-4), Transform.at(found.point()));
                    assertThat(twins.get(found.entity()).distanceTo(probe.movedTo(end)))
                            .isLessThan(0.005);
                    assertThat(dot.distanceTo(probe.movedTo(end)) + dot.distanceTo(twins.get(found.entity())))
                            .isLessThan(0.01);
                    hits.add(found);
                });
            }
        });
        assertThat(hits).hasSizeGreaterThan(40);
    }

    private static Body add(World<Body> world, Twin twin, MassType type) {
        Body body = new Body();
        body.addFixture(twin.convex(), 1, 0.6, 0);
        body.setMass(type);
        body.setAngularDamping(0);
        body.setTransform(twin.placed());
        world.addBody(body);
        return body;
    }

    @Test
    void shapesHaveTheSameMassAndInertia() {
        lab.world.spawn(Gravity.NONE);
        for (int i = 0; i < 20; i++) {
            Twin twin = Twin.random(random, 1);
            Entity entity = lab.spawn(
                    20 * i,
                    0,
                    twin.collider(),
                    RigidBody.dynamic().withImpulse(Vec2.UP).withSpinImpulse(0.001f));
            lab.tick(1);
            Collider shape = twin.collider();
            Convex same = shape.shape() == Collider.Shape.CAPSULE
                    ? Geometry.createPolygonalCapsule(200, shape.width(), shape.height())
                    : twin.convex();
            assertThat(1.0 / lab.rigid(entity).velocity().y())
                    .isCloseTo(same.createMass(1).getMass(), withinPercentage(0.02));
            assertThat(0.001 / lab.rigid(entity).spin())
                    .isCloseTo(same.createMass(1).getInertia(), withinPercentage(0.02));
        }
    }

    @Test
    void bodiesSlideToppleAndSwingAsInDyn4j() {
        World<Body> peer = new World<>();
        peer.setGravity(0, -9.81);
        peer.getSettings().setStepFrequency(1 / 1200.0);
        Twin ramp = new Twin(
                Collider.box(60, 1),
                Geometry.createRectangle(60, 1),
                Transform.at(0, -0.5f).withRotation(-0.1f));
        Body ground = add(peer, ramp, MassType.INFINITE);
        lab.world.spawn(ramp.at(), ramp.collider());
        List<Twin> moving = List.of(
                new Twin(Collider.circle(0.5f), Geometry.createCircle(0.5), Transform.at(10, 1)),
                new Twin(Collider.box(2, 0.5f), Geometry.createRectangle(2, 0.5), Transform.at(0, 1)),
                new Twin(
                        Collider.box(0.4f, 2),
                        Geometry.createRectangle(0.4, 2),
                        Transform.at(-10, 2.1f).withRotation(-0.5f)),
                new Twin(Collider.box(2, 0.2f), Geometry.createRectangle(2, 0.2), Transform.at(1, 20)));
        List<Body> theirs =
                moving.stream().map(twin -> add(peer, twin, MassType.NORMAL)).toList();
        List<Entity> ours = moving.stream()
                .map(twin -> lab.world.spawn(twin.at(), twin.collider(), RigidBody.dynamic()))
                .toList();
        peer.addJoint(new RevoluteJoint<>(ground, theirs.get(3), new Vector2(0, 20)));
        lab.world.spawn(Joint.hinge(Entity.NONE, ours.get(3), v(0, 20)));
        for (int tick = 0; tick < 120; tick++) {
            lab.tick(1);
            peer.step(20);
            for (int i = 0; i < ours.size(); i++) {
                assertThat(theirs.get(i)
                                .getWorldCenter()
                                .distance(vector(lab.at(ours.get(i)).position())))
                        .as("body %d in tick %d", i, tick)
                        .isLessThan(0.1);
            }
        }
    }
}
