package dev.mainspring.physics;

import static dev.mainspring.annotation.Phase.UPDATE;
import static dev.mainspring.physics.Lab.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mainspring.annotation.System;
import dev.mainspring.autoconfigure.PhysicsAutoConfiguration;
import dev.mainspring.graphics.Transform;
import dev.mainspring.math.Angles;
import dev.mainspring.math.Vec2;
import dev.mainspring.support.TestApp;
import dev.mainspring.world.Changed;
import dev.mainspring.world.Entity;
import dev.mainspring.world.EntityComponent;
import dev.mainspring.world.Mut;
import dev.mainspring.world.Without;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesTest {

    record Bird(int seen) implements EntityComponent {}

    record Hidden() implements EntityComponent {}

    @Without(Hidden.class)
    record Neighbour(Entity entity, Bird bird) {}

    static class Asker {
        Consumer<Nearby<Neighbour>> question = nearby -> {};

        @System(UPDATE)
        void ask(Nearby<Neighbour> nearby) {
            question.accept(nearby);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 17, 3000})
    void nearbyEqualsBruteForce(int count) {
        try (Lab lab = new Lab(Asker.class)) {
            Random random = new Random(count);
            List<Entity> birds = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                // A tight crowd, a grid with many ties, and strays far away
                Vec2 at = i % 3 == 0
                        ? v(random.nextGaussian(), random.nextGaussian())
                        : v(random.nextInt(-30, 30), random.nextInt(-30, 30));
                birds.add(lab.spawn(at.x(), at.y() * (i % 50 == 1 ? 1e6 : 1), new Bird(0)));
                lab.spawn(at.x(), at.y(), new Bird(0), new Hidden());
            }
            lab.spawn(Double.NaN, 0, new Bird(0));
            lab.app.bean(Asker.class).question = nearby -> {
                for (int i = 0; i < 100; i++) {
                    Vec2 at =
                            v(random.nextInt(-40, 40), random.nextInt(-40, 40)).times(i % 4 == 0 ? 0.01f : 1);
                    float radius = i == 0 ? Float.POSITIVE_INFINITY : random.nextInt(14);
                    List<Entity> found = new ArrayList<>();
                    nearby.forEach(at, radius, row -> found.add(row.entity()));
                    found.sort(null);
                    assertThat(found)
                            .isEqualTo(birds.stream()
                                    .filter(bird -> lab.at(bird).position().distanceSquaredTo(at) <= radius * radius)
                                    .toList());
                    assertThat(nearby.count(at, radius)).isEqualTo(found.size());
                    assertThat(nearby.nearest(at, radius).isPresent()).isEqualTo(!found.isEmpty());
                    assertThat(nearby.nearest(at, 1e9f, row -> row.entity().index() % 3 == 0)
                                    .map(row -> lab.at(row.entity()).position().distanceSquaredTo(at)))
                            .isEqualTo(birds.stream()
                                    .filter(bird -> bird.index() % 3 == 0)
                                    .map(bird -> lab.at(bird).position().distanceSquaredTo(at))
                                    .min(Comparator.naturalOrder()));
                }
            };
            lab.tick(1);
        }
    }

    static class Blast {
        @System(UPDATE)
        void blast(Nearby<Mut<Bird>> birds) {
            birds.forEach(v(100, 10), 1, bird -> bird.set(new Bird(bird.get().seen() + 1)));
        }
    }

    @Test
    void nearbyFindsChildrenWhereTheyAreInTheWorldAndCanWrite() {
        try (Lab lab = new Lab(Blast.class)) {
            Entity child = lab.spawn(5, 0, new Bird(0)), stranger = lab.spawn(5, 0, new Bird(0));
            lab.world.setParent(
                    child,
                    lab.world.spawn(
                            Transform.at(100, 0).withRotation(Angles.PI / 2).withScale(2)));
            lab.tick(2);
            assertThat(List.of(child, stranger))
                    .map(bird -> lab.world.get(bird, Bird.class).seen())
                    .containsExactly(2, 0);
        }
    }

    static class Swarm {
        @System(value = UPDATE, parallel = true)
        void look(Mut<Transform> at, Mut<Bird> bird, Nearby<Entity> nearby, Space space) {
            Vec2 here = at.get().position();
            int[] seen = {bird.get().seen()};
            nearby.forEach(here, 30, other -> seen[0] = 31 * seen[0] + other.index());
            bird.set(new Bird(seen[0]
                    + space.raycast(here, Vec2.ZERO)
                            .map(hit -> hit.entity().index())
                            .orElse(0)));
            at.set(at.get().moveBy(seen[0] % 3, 1));
        }
    }

    @Test
    void parallelSystemsGetTheSameAnswersWithAnyNumberOfWorkers() {
        List<Long> checksums = new ArrayList<>();
        for (int workers : new int[] {1, 4}) {
            try (Lab lab = new Lab(Swarm.class, "mainspring.workers=" + workers)) {
                Random random = new Random(2);
                for (int i = 0; i < 3000; i++) {
                    lab.spawn(random.nextInt(900), random.nextInt(900), new Bird(0), Collider.circle(2));
                }
                lab.tick(5);
                checksums.add(lab.world.checksum());
            }
        }
        assertThat(checksums.get(0)).isEqualTo(checksums.get(1));
    }

    static class Racy {
        @System(value = UPDATE, parallel = true)
        void race(Mut<Bird> bird, Nearby<Neighbour> nearby) {}

        @System(UPDATE)
        void watch(@Changed Nearby<Bird> nearby) {}
    }

    @Test
    void nearbyFollowsTheRulesOfQueries() {
        assertThat(TestApp.mistakes(Racy.class, PhysicsAutoConfiguration.class))
                .hasSize(2)
                .anyMatch(mistake -> mistake.contains("racy.race") && mistake.contains("Bird"))
                .anyMatch(mistake -> mistake.contains("Use a Query"));
    }

    static class Pusher {
        int changesSeen;

        @System(UPDATE)
        void push(@Changed Mut<Transform> at, Bird bird, Space space) {
            changesSeen++;
            at.set(at.get().moveTo(500, 0));
        }
    }

    @Test
    void aSystemThatTakesSpaceIsObeyedAndDoesNotSeeItsOwnWrites() {
        try (Lab lab = new Lab(Pusher.class)) {
            Entity wall = lab.spawn(0, 0, new Bird(0), Collider.box(10, 10));
            lab.tick(3);
            lab.ask(space -> assertThat(space.overlapping(v(500, 0))).containsExactly(wall));
            assertThat(lab.app.bean(Pusher.class).changesSeen).isEqualTo(1);
        }
    }

    @Test
    void castsSkipSensorsTheirOwnStartAndTheUndersideOfOneWayColliders() {
        try (Lab lab = Lab.weightless()) {
            Entity floor = lab.floor(), hero = lab.spawn(0, 15, Collider.capsule(12, 30));
            Entity fog = lab.spawn(0, 0, Collider.circle(10).sensor()),
                    shelf = lab.spawn(0, 50, Collider.box(40, 4).oneWay());
            lab.ask(space -> {
                assertThat(space.raycast(v(0, 15), v(0, -15))).contains(new Hit(floor, Vec2.ZERO, Vec2.UP, 0.5f));
                assertThat(space.raycast(v(0, 15), v(0, 100))).isEmpty();
                assertThat(space.raycast(v(0, 15), v(0, 15))).isEmpty();
                assertThat(space.raycast(v(0, 100), v(0, 15)).map(Hit::entity)).contains(shelf);
                assertThat(space.cast(Collider.capsule(12, 30), v(0, 15), v(100, 15)))
                        .isEmpty();
                assertThat(space.cast(Collider.box(4, 4), v(50, 12), v(50, -8))
                                .orElseThrow()
                                .point()
                                .distanceTo(v(50, 0)))
                        .isLessThan(0.001f);
                assertThat(space.overlapping(v(0, 5))).containsExactly(hero, fog);
                assertThatThrownBy(() -> space.raycast(Vec2.ZERO, v(Double.NaN, 0)))
                        .hasMessageContaining("finite");
            });
        }
    }
}
